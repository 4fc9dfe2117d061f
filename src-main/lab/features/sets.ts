import type { FeatureSet } from './feature-set.ts';

// Each set is loaded on demand, so that a command pays only for the analyses that it runs.
const loaders = {
  clinical: async () => (await import('./clinical.ts')).clinical,
  eseda: async () => (await import('./eseda/eseda.ts')).eseda,
  is09: async () => (await import('./is09/is09.ts')).is09,
  gtm: async () => (await import('./gtm/gtm.ts')).gtm,
  wide: async () => (await import('./wide/wide.ts')).wide,
} satisfies Record<string, () => Promise<FeatureSet>>;

export type FeatureSetName = keyof typeof loaders;

export const FEATURE_SET_NAMES = Object.keys(loaders) as readonly FeatureSetName[];

export function loadFeatureSet(name: FeatureSetName): Promise<FeatureSet> {
  return loaders[name]();
}
