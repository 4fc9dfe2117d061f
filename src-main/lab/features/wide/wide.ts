import { clinical, clinicalGroup } from '../clinical.ts';
import { defineSet } from '../feature-set.ts';
import { joinGroups } from '../group.ts';
import { type Frames, framesOf } from './frames.ts';
import { MODULATION } from './modulation.ts';
import { PROSODY } from './prosody.ts';
import { TIMBRE } from './timbre.ts';

const { features, measure } = joinGroups<Frames>([
  { features: clinicalGroup.features, measure: ({ tracks }) => clinicalGroup.measure(tracks) },
  ...PROSODY,
  ...MODULATION,
  ...TIMBRE,
]);

/** The set behind the lab's best recogniser: the clinical measures, and statistics of all that the engine tracks. */
export const wide = defineSet({
  version: `1.${clinical.version}`,
  features,
  extract: (sound) => measure(framesOf(sound)),
});
