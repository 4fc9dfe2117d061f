import type { Matrix } from '../numerics/products.ts';

/** Decides by the sign of the bias plus each take's coefficient times its kernel with the new take. */
export interface Margin {
  readonly takes: readonly number[];
  readonly coefficients: readonly number[];
  readonly bias: number;
}

/** How far the optimality conditions may be violated at the end. */
const TOLERANCE = 1e-3;
/** Stands in for the curvature between two takes that are the same. */
const LEAST_CURVATURE = 1e-9;
/** Against rounding that would never settle. Real problems need about ten. */
const MOST_STEPS_A_TAKE = 1000;

/**
 * The soft-margin separation of two groups of takes, each with its own cost of a violation. Sequential minimal
 * optimisation, with the second-order choice of pairs of Fan, Chen and Lin (2005).
 */
export function separate(
  kernel: Matrix,
  [positives, negatives]: readonly (readonly number[])[],
  [positiveCost, negativeCost]: readonly number[],
): Margin {
  const takes = Int32Array.from([...positives, ...negatives]);
  const { length } = takes;
  // A coefficient is the multiplier times the sign of the class, which spares the loops any case for the sign.
  const coefficients = new Float64Array(length);
  const ceilings = new Float64Array(length).fill(positiveCost, 0, positives.length);
  const floors = new Float64Array(length).fill(-negativeCost, positives.length);
  const gradient = new Float64Array(length).fill(1, 0, positives.length).fill(-1, positives.length);
  const diagonal = Float64Array.from(takes, (take) => kernel[take][take]);

  let rising = 0;
  let highest = 1;
  let lowest = -1;
  for (let step = 0; step < MOST_STEPS_A_TAKE * length; step++) {
    const risingLine = kernel[takes[rising]];
    let falling = -1;
    let bestGain = 0;
    let distance = 0;
    lowest = Infinity;
    for (let k = 0; k < length; k++) {
      if (coefficients[k] <= floors[k]) continue;
      if (gradient[k] < lowest) lowest = gradient[k];
      const slope = highest - gradient[k];
      if (slope <= 0) continue;
      const curvature = Math.max(diagonal[rising] + diagonal[k] - 2 * risingLine[takes[k]], LEAST_CURVATURE);
      if (slope * slope <= bestGain * curvature) continue;
      distance = slope / curvature;
      bestGain = slope * distance;
      falling = k;
    }
    if (highest - lowest < TOLERANCE) break;

    const headroom = ceilings[rising] - coefficients[rising];
    const legroom = coefficients[falling] - floors[falling];
    distance = Math.min(distance, headroom, legroom);
    coefficients[rising] = distance === headroom ? ceilings[rising] : coefficients[rising] + distance;
    coefficients[falling] = distance === legroom ? floors[falling] : coefficients[falling] - distance;

    const fallingLine = kernel[takes[falling]];
    highest = -Infinity;
    for (let k = 0; k < length; k++) {
      gradient[k] -= distance * (risingLine[takes[k]] - fallingLine[takes[k]]);
      if (gradient[k] > highest && coefficients[k] < ceilings[k]) {
        highest = gradient[k];
        rising = k;
      }
    }
  }
  return {
    takes: [...takes].filter((_, k) => coefficients[k] !== 0),
    coefficients: [...coefficients].filter((coefficient) => coefficient !== 0),
    bias: (highest + lowest) / 2,
  };
}
