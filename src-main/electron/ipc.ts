import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { z } from 'zod';
import type { Host } from '../clinic/host.ts';
import { CHANNELS } from './channels.ts';
import type { DropTickets } from './drop-tickets.ts';
import { ORIGIN } from './scheme.ts';

export function serveCalls(contents: WebContents, host: Host, tickets: DropTickets): void {
  function checkSender({ senderFrame }: IpcMainInvokeEvent): void {
    if (senderFrame !== contents.mainFrame || senderFrame.origin !== ORIGIN) {
      throw new Error('Only the main window may call the main process.');
    }
  }

  ipcMain.handle(CHANNELS.call, (event, name: unknown, input: unknown) => {
    checkSender(event);
    return host.answer(name, input);
  });
  ipcMain.handle(CHANNELS.drop, (event, paths: unknown) => {
    checkSender(event);
    // A file that script made, and not the user, has an empty path.
    return tickets.issue(z.array(z.string()).parse(paths).filter(Boolean));
  });
}
