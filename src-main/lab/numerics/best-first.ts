/** The search gives up after this many expansions in a row that find nothing better. */
const PATIENCE = 5;
const LEAST_IMPROVEMENT = 1e-5;

interface Candidate {
  readonly features: readonly number[];
  readonly merit: number;
}

/**
 * Forward best-first search for a subset of features (Kohavi and John 1997).
 * `extend` prepares a subset, and returns the merit of that subset with one more feature.
 */
export function bestFirst(
  features: readonly number[],
  emptyMerit: number,
  extend: (subset: readonly number[]) => (feature: number) => number,
): number[] {
  let best: Candidate = { features: [], merit: emptyMerit };
  let open = [best];
  const expanded = new Set<string>();
  for (let stale = 0; stale < PATIENCE;) {
    const parent = open.shift()?.features;
    if (!parent) break;
    const key = parent.toSorted((a, b) => a - b).join();
    if (expanded.has(key)) continue;
    expanded.add(key);

    const meritWith = extend(parent);
    // No candidate behind these could be reached before the search gives up or moves on.
    const children = features
      .filter((feature) => !parent.includes(feature))
      .map((feature) => ({ feature, merit: meritWith(feature) }))
      .sort((a, b) => b.merit - a.merit)
      .slice(0, 2 * PATIENCE)
      .map(({ feature, merit }) => ({ features: [...parent, feature], merit }));
    open = [...open, ...children].sort((a, b) => b.merit - a.merit);
    if (children.length > 0 && children[0].merit > best.merit + LEAST_IMPROVEMENT) {
      best = children[0];
      stale = 0;
    } else {
      stale++;
    }
  }
  return [...best.features];
}
