import type { Handlers } from '../../contract/call.ts';
import type { backupCalls } from '../../contract/vault.ts';
import type { Keeper } from './keeper.ts';

export function backupHandlers(keeper: Keeper): Handlers<typeof backupCalls> {
  return {
    async 'backups.status'() {
      const { vault, caretaker } = keeper.records;
      const { backups, ...state } = await vault.backupState();
      return {
        ...state,
        madeAt: backups?.map(({ madeAt }) => madeAt) ?? null,
        isRunning: caretaker.isBackingUp,
      };
    },

    'backups.make': () => keeper.records.caretaker.backUp(),

    async 'backups.chooseFolder'() {
      const { vault, caretaker } = keeper.records;
      const chosen = (await keeper.desktop.choosePaths('folder')).at(0);
      if (chosen === undefined) return;
      await vault.useBackupFolder(chosen);
      await caretaker.reconcile();
      await caretaker.backUp();
    },

    'backups.forgetLostFolders': () => keeper.records.vault.forgetLostFolders(),
  };
}
