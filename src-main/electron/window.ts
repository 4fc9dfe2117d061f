import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import { packageFile } from '../package-files.ts';
import { logLine } from './diagnostic-log.ts';
import { allowMicrophone, memorySession } from './hardening.ts';
import { readPlacement, readPreferences, savePlacement } from './preferences.ts';
import { ORIGIN, serveWindowFiles } from './scheme.ts';

const FIRST_SIZE = { width: 1280, height: 820 };

export function openWindow(): BrowserWindow {
  const session = memorySession('window');
  serveWindowFiles(session);
  allowMicrophone(session);
  nativeTheme.themeSource = readPreferences().theme;

  const placement = readPlacement();
  const window = new BrowserWindow({
    ...(placement && isOnScreen(placement.bounds) ? placement.bounds : FIRST_SIZE),
    minWidth: 960,
    minHeight: 600,
    title: 'Prosodia',
    icon: packageFile('assets/icons/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15181c' : '#f7f7f5',
    webPreferences: {
      session,
      preload: packageFile('dist/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      spellcheck: false,
      // A take must end on time even if another window covers this one.
      backgroundThrottling: false,
    },
  });
  if (placement?.maximised) window.maximize();

  const contents = window.webContents;
  contents.once('did-finish-load', () => contents.setZoomLevel(placement?.zoomLevel ?? 0));
  contents.on('render-process-gone', (_event, { reason }) => {
    logLine(`The window's process ended: ${reason}`);
    if (reason === 'crashed' || reason === 'oom') contents.reload();
  });
  window.on('close', () =>
    savePlacement({
      bounds: window.getNormalBounds(),
      maximised: window.isMaximized(),
      zoomLevel: contents.getZoomLevel(),
    }),
  );
  void window.loadURL(`${ORIGIN}/index.html`);
  return window;
}

/** False once the monitor that held the window is unplugged. */
function isOnScreen(bounds: Rectangle): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea;
  const middle = bounds.x + bounds.width / 2;
  return middle > x && middle < x + width && bounds.y >= y && bounds.y < y + height;
}
