/** The moments are a population's: divided by n. Positions and the slope count in frames. */
export interface Summary {
  readonly min: number;
  readonly max: number;
  readonly range: number;
  readonly minPosition: number;
  readonly maxPosition: number;
  readonly mean: number;
  readonly deviation: number;
  readonly skewness: number;
  /** 3 for a normal distribution. */
  readonly kurtosis: number;
  readonly slope: number;
  readonly intercept: number;
  /** The mean square distance from the line. */
  readonly lineError: number;
}

/** Extremes, moments and the least-squares line, in two passes. What too few values leave open is not finite. */
export function summarise(values: Float32Array | Float64Array): Summary {
  const count = values.length;
  let min = Infinity;
  let max = -Infinity;
  let minPosition = NaN;
  let maxPosition = NaN;
  let total = 0;
  for (let i = 0; i < count; i++) {
    const value = values[i];
    total += value;
    if (value < min) {
      min = value;
      minPosition = i;
    }
    if (value > max) {
      max = value;
      maxPosition = i;
    }
  }

  const mean = total / count;
  const middle = (count - 1) / 2;
  let squares = 0;
  let cubes = 0;
  let fourths = 0;
  let products = 0;
  for (let i = 0; i < count; i++) {
    const difference = values[i] - mean;
    const square = difference * difference;
    squares += square;
    cubes += square * difference;
    fourths += square * square;
    products += difference * (i - middle);
  }

  const variance = squares / count;
  const slope = (12 * products) / (count * (count * count - 1));
  return {
    min,
    max,
    range: max - min,
    minPosition,
    maxPosition,
    mean,
    deviation: Math.sqrt(variance),
    skewness: cubes / count / variance ** 1.5,
    kurtosis: fourths / count / variance ** 2,
    slope,
    intercept: mean - slope * middle,
    lineError: Math.max(0, variance - (slope * products) / count),
  };
}
