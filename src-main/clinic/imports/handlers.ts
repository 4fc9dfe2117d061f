import { AUDIO_EXTENSIONS } from '../../audio/folders.ts';
import type { Handlers } from '../../contract/call.ts';
import type { importCalls } from '../../contract/imports.ts';
import type { Clinic } from '../clinic.ts';
import { Draft, importTasks } from './draft.ts';
import { qualityOf, readFiles } from './read-files.ts';
import { saveSessions } from './save-sessions.ts';
import { Surveys } from './surveys.ts';

export function importHandlers(clinic: Clinic): Handlers<typeof importCalls> {
  const { desktop, scorer, closing } = clinic;
  const surveys = new Surveys();
  const drafts = new Map<string, Draft>();
  const draftOf = (patientId: string) => {
    const draft = drafts.get(patientId) ?? new Draft();
    drafts.set(patientId, draft);
    return draft;
  };
  const discard = (patientId: string) => {
    const draft = draftOf(patientId);
    draft.cancel();
    surveys.forget(draft.files.keys());
    drafts.delete(patientId);
  };

  return {
    'imports.waiting': ({ patientId }) => draftOf(patientId).listed,

    async 'imports.add'({ patientId, source }) {
      const chosen =
        typeof source === 'string'
          ? await desktop.choosePaths(
              source,
              source === 'files' ? [...AUDIO_EXTENSIONS, 'TextGrid'] : undefined,
            )
          : desktop.redeemTicket(source.ticket);
      if (chosen.length === 0) return [];
      const draft = draftOf(patientId);
      return draft.run(closing, (signal) => readFiles({ clinic, patientId, draft, surveys, signal }, chosen));
    },

    async 'imports.waveform'({ patientId, fileId }) {
      return (await surveys.of(fileId, draftOf(patientId).file(fileId).path)).waveform;
    },

    async 'imports.chooseTextGrid'({ patientId, fileId }) {
      const { duration } = draftOf(patientId).file(fileId);
      const path = (await desktop.choosePaths('file', ['TextGrid'])).at(0);
      return path === undefined ? null : importTasks.readTakeTiers({ path, duration });
    },

    async 'imports.audio'({ patientId, fileId, span }) {
      const { path } = draftOf(patientId).file(fileId);
      return span
        ? importTasks.playablePreview(await surveys.stretchOf(fileId, path, span))
        : importTasks.playableFile(path);
    },

    async 'imports.checkCut'({ patientId, fileId, span }) {
      const stretch = await surveys.stretchOf(fileId, draftOf(patientId).file(fileId).path, span);
      return qualityOf(await importTasks.analysePreview(stretch));
    },

    async 'imports.save'(request) {
      const draft = draftOf(request.patientId);
      try {
        const sessionIds = await draft.run(closing, (signal) => saveSessions(clinic, draft, request, signal));
        if (sessionIds.length > 0) discard(request.patientId);
        return sessionIds;
      } finally {
        scorer.wake();
      }
    },

    'imports.cancel': ({ patientId }) => draftOf(patientId).cancel(),
    'imports.discard': ({ patientId }) => discard(patientId),
  };
}
