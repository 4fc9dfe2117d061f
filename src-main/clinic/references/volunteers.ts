import { setImmediate as nextTurn } from 'node:timers/promises';
import { sum } from 'd3-array';
import type { Volunteers } from '../../contract/references.ts';
import { perEmotion } from '../../engine/emotion.ts';
import type { HealthyTake } from '../../reference/healthy-takes.ts';
import { MIN_SPEAKERS, MIN_TAKES } from '../../reference/requirements.ts';
import type { Clinic } from '../clinic.ts';
import { usableTakes } from '../scoring/usable-takes.ts';
import { listSessions } from '../standing.ts';

export function listVolunteers(clinic: Clinic): Volunteers {
  const volunteers = clinic.store.patients
    .list()
    .filter(({ role, archived }) => role === 'volunteer' && !archived)
    .map(({ id, name, language }) => ({
      id,
      name,
      language,
      takes: sum(listSessions(clinic, id), ({ standing }) =>
        standing.status === 'scored' ? sum(Object.values(standing.summary), (each) => each?.takes) : 0,
      ),
      ratings: sum(clinic.store.ratings.tally(id), ({ ratings }) => ratings),
    }));
  return { volunteers, least: { speakers: MIN_SPEAKERS, takes: MIN_TAKES } };
}

/** A patient's takes never enter a healthy reference, whatever ids are given. */
export async function healthyTakesOf(
  clinic: Clinic,
  volunteerIds: readonly string[],
): Promise<HealthyTake[]> {
  const { store, scorer, closing } = clinic;
  await scorer.settled();
  const takes: HealthyTake[] = [];
  for (const speaker of new Set(volunteerIds)) {
    await nextTurn();
    closing.throwIfAborted();
    if (store.patients.get(speaker).role !== 'volunteer') continue;
    const ratings = Map.groupBy(store.ratings.ofPatient(speaker), ({ takeId }) => takeId);
    for (const session of store.sessions.ofPatient(speaker).filter(({ finished }) => finished)) {
      for (const { id, ...take } of usableTakes(store, session)) {
        const votes = ratings.get(id);
        const heard =
          votes && perEmotion((emotion) => votes.filter((v) => v.heard === emotion).length / votes.length);
        takes.push({ ...take, speaker, session: session.id, heard: heard ?? null });
      }
    }
  }
  return takes;
}
