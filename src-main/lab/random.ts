import { randomLcg } from 'd3-random';

/** Uniform from 0 up to 1. */
export type Random = () => number;

const GOLDEN_RATIO = 0.6180339887498949;

/** Neighbouring seeds are spread apart, or their streams would start alike. */
export function seededRandom(seed: number): Random {
  return randomLcg((seed * GOLDEN_RATIO) % 1);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order = [...items];
  for (let i = order.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

export function anyOf<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)];
}
