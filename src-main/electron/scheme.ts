import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { protocol, type Session } from 'electron';
import { packageFile } from '../package-files.ts';

export const SCHEME = 'prosodia';
export const ORIGIN = `${SCHEME}://app`;

// Inline styles are allowed for the report preview, which inherits this policy. They cannot load anything.
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  'media-src blob:',
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const MEDIA_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

/** Serves the window's own files, and nothing else. */
export function serveWindowFiles(session: Session): void {
  session.protocol.handle(SCHEME, async ({ url }) => {
    // The URL parser has resolved every `..`, and the path stays percent-encoded.
    const { pathname } = new URL(url);
    const body = await readFile(packageFile(`dist/renderer${pathname}`)).catch(() => null);
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'content-type': MEDIA_TYPES[extname(pathname)] ?? 'application/octet-stream',
        'content-security-policy': CONTENT_POLICY,
      },
    });
  });
}
