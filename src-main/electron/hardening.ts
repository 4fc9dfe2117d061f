import { app, session, type Session } from 'electron';
import { ORIGIN, SCHEME } from './scheme.ts';

const LOCAL_PROTOCOLS = new Set([`${SCHEME}:`, 'blob:', 'data:', 'devtools:']);

/** Must run before the app is ready. */
export function hardenApp(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', hardenSession);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

function hardenSession(created: Session): void {
  // The spellchecker downloads its dictionaries.
  created.setSpellCheckerEnabled(false);
  created.setSpellCheckerLanguages([]);
  created.webRequest.onBeforeRequest(({ url }, respond) =>
    respond({ cancel: !LOCAL_PROTOCOLS.has(new URL(url).protocol) }),
  );
  created.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  created.setPermissionCheckHandler(() => false);
}

/** Lives in memory, so that no cache or blob of a patient's data reaches the disk. */
export function memorySession(name: string): Session {
  return session.fromPartition(name, { cache: false });
}

export function allowMicrophone(windowSession: Session): void {
  const isOurs = (url: string | undefined) => url?.startsWith(`${ORIGIN}/`) === true;
  windowSession.setPermissionRequestHandler((_contents, permission, grant, details) => {
    const wantsAudioOnly = 'mediaTypes' in details && details.mediaTypes?.join() === 'audio';
    grant(permission === 'media' && wantsAudioOnly && isOurs(details.requestingUrl));
  });
  windowSession.setPermissionCheckHandler(
    (_contents, permission, _origin, details) =>
      permission === 'media' && details.mediaType === 'audio' && isOurs(details.requestingUrl),
  );
}
