import { Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import type { Desktop } from '../clinic/desktop.ts';
import type { MenuCommand } from '../contract/events.ts';
import { logPath } from './diagnostic-log.ts';
import { SHELL_TEXT } from './text.ts';

const SEPARATOR: Item = { type: 'separator' };

export function installMenu(desktop: Desktop): void {
  const text = SHELL_TEXT[desktop.info().preferences.locale];
  const command = (id: MenuCommand, accelerator?: string): Item => ({
    id,
    label: text.commands[id],
    accelerator,
    click: () => desktop.emit('menu', id),
  });
  const roles = (...names: (keyof typeof text.roles)[]): Item[] =>
    names.map((role) => ({ role, label: text.roles[role] }));
  const isMac = process.platform === 'darwin';

  const menus: Item[] = [
    {
      label: text.menus.file,
      submenu: [
        command('new-patient', 'CmdOrCtrl+N'),
        command('find-patient', 'CmdOrCtrl+F'),
        SEPARATOR,
        command('record', 'CmdOrCtrl+R'),
        command('import', 'CmdOrCtrl+I'),
        SEPARATOR,
        command('settings', 'CmdOrCtrl+,'),
        command('lock', 'CmdOrCtrl+L'),
        ...(isMac ? [] : [SEPARATOR, ...roles('quit')]),
      ],
    },
    {
      label: text.menus.edit,
      submenu: [...roles('undo', 'redo'), SEPARATOR, ...roles('cut', 'copy', 'paste', 'selectAll')],
    },
    {
      label: text.menus.view,
      submenu: [
        command('progress', 'CmdOrCtrl+1'),
        command('sessions', 'CmdOrCtrl+2'),
        command('practice', 'CmdOrCtrl+3'),
        command('reports', 'CmdOrCtrl+4'),
        SEPARATOR,
        command('protocols'),
        command('references'),
        SEPARATOR,
        ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
      ],
    },
    {
      label: text.menus.help,
      role: 'help',
      submenu: [
        command('help', 'F1'),
        { label: text.showLog, click: () => shell.showItemInFolder(logPath()) },
        command('about'),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...menus] : menus));
}
