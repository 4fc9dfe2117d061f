import { basename } from 'node:path';
import type { Handlers } from '../../contract/call.ts';
import { newSecretCode } from '../../contract/secrets.ts';
import type { custodyCalls } from '../../contract/vault.ts';
import { notFound } from '../../store/problems.ts';
import type { Keeper } from './keeper.ts';

const HAND_OVER_EXTENSION = 'prosodia';
const LOG_PAGE = 20;

/** The clinic's settings and log, and the ways in which a patient's records come and go. */
export function custodyHandlers(keeper: Keeper): Handlers<typeof custodyCalls> {
  let chosenHandOver: string | undefined;

  return {
    'settings.get': () => keeper.clinic.store.settings.get(),

    'settings.update'(changes) {
      const { settings } = keeper.clinic.store;
      settings.put({ ...settings.get(), ...changes });
    },

    'accessLog.page'({ before }) {
      const entries = keeper.clinic.store.accessLog.page(LOG_PAGE + 1, before);
      return { entries: entries.slice(0, LOG_PAGE), hasOlder: entries.length > LOG_PAGE };
    },

    async 'vault.erasePatient'({ patientId }) {
      const { store, isDemo } = keeper.clinic;
      store.patients.get(patientId);
      if (isDemo) return store.erase(patientId).then(() => []);
      const { vault, caretaker } = keeper.records;
      await vault.erase(patientId);
      await caretaker.rewriteRecords();
      void caretaker.reconcile();
      return (await vault.backupState()).awaitingErasure;
    },

    async 'vault.handOver'({ patientId }) {
      const { desktop } = keeper.clinic;
      // A file's name is not encrypted, so it says nothing of the patient.
      const path = await desktop.chooseSavePath(`patient-${patientId.slice(0, 8)}.${HAND_OVER_EXTENSION}`);
      if (path === null) return null;
      const { store } = keeper.clinic;
      const code = newSecretCode();
      await store.handOver(patientId, { path, code });
      store.accessLog.add('hand-over', patientId);
      return { fileName: basename(path), code };
    },

    async 'vault.chooseHandOver'() {
      const { desktop } = keeper.clinic;
      chosenHandOver = (await desktop.choosePaths('file', [HAND_OVER_EXTENSION])).at(0);
      return chosenHandOver === undefined ? null : basename(chosenHandOver);
    },

    async 'vault.takeIn'({ code }) {
      const { vault } = keeper.records;
      if (chosenHandOver === undefined) throw notFound();
      const patientId = await vault.takeIn({ path: chosenHandOver, code });
      vault.store.accessLog.add('take-in', patientId);
      keeper.clinic.scorer.wake();
      return { patientId };
    },
  };
}
