import { randomUUID } from 'node:crypto';
import { BrowserWindow } from 'electron';
import type { PrintJob } from '../clinic/desktop.ts';
import { memorySession } from './hardening.ts';
import { SCHEME } from './scheme.ts';

const CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/** Pages are served from memory: a temporary file would put a patient's report on the disk. */
const pages = new Map<string, string>();

function printSession() {
  const session = memorySession('print');
  if (!session.protocol.isProtocolHandled(SCHEME)) {
    session.protocol.handle(
      SCHEME,
      ({ url }) =>
        new Response(pages.get(url), {
          headers: { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': CONTENT_POLICY },
        }),
    );
  }
  return session;
}

export async function printPdf({ html, paper }: PrintJob): Promise<Uint8Array> {
  const url = `${SCHEME}://print/${randomUUID()}`;
  const printer = new BrowserWindow({
    show: false,
    webPreferences: { session: printSession(), sandbox: true, javascript: false, spellcheck: false },
  });
  pages.set(url, html);
  try {
    await printer.loadURL(url);
    return await printer.webContents.printToPDF({
      pageSize: paper,
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } finally {
    pages.delete(url);
    printer.destroy();
  }
}
