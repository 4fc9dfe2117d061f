import { least } from 'd3-array';
import type { Exercise, TargetSource } from '../../contract/practice.ts';
import type { Take } from '../../contract/records.ts';
import type { Clinic } from '../clinic.ts';
import { sentenceOf } from '../scoring/usable-takes.ts';

type Stretch = Pick<Take, 'audioId' | 'trim'>;

export function targetAudio(clinic: Clinic, exercise: Exercise, source: TargetSource): Stretch | undefined {
  if (source === 'best') return least(ownTakes(clinic, exercise), ({ distance }) => distance);
  const audioId = clinic.store.modelTakes.audioIdOf({ ...exercise, sentence: exercise.sentence.text });
  return audioId === undefined ? undefined : { audioId, trim: null };
}

/** The patient's scored readings of the exercise, in sessions and in practice. */
function ownTakes({ store, references }: Clinic, { patientId, emotion, sentence }: Exercise) {
  const version = references.scoreVersion(store.patients.get(patientId).referenceId);
  const assessed = store.sessions.ofPatient(patientId).flatMap((session) => {
    const scores = (session.finished && store.scores.get(session.id, version)?.takes) || {};
    return store.takes
      .ofSession(session.id)
      .filter((take) => take.emotion === emotion && take.id in scores)
      .filter((take) => sentenceOf(session, take)?.text === sentence.text)
      .map(({ id, audioId, trim }) => ({ audioId, trim, distance: scores[id].distances[emotion] }));
  });
  const practised = store.practice
    .ofPatient(patientId)
    .filter((attempt) => attempt.emotion === emotion && attempt.sentence === sentence.text)
    .filter(({ referenceVersion }) => referenceVersion === version.referenceVersion)
    .flatMap(({ audioId, distance }) => (distance === null ? [] : { audioId, trim: null, distance }));
  return [...assessed, ...practised];
}
