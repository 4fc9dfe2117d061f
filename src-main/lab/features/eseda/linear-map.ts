/** Weights this far below their row's largest are dropped. */
const NEGLIGIBLE = 1e-4;

/** A matrix, kept without its negligible weights, as a function from `input` to one value a row. */
export function linearMap(
  rows: readonly Float64Array[],
): (input: Float32Array, output: Float32Array) => void {
  const keptColumns: number[] = [];
  const keptWeights: number[] = [];
  const ends = Int32Array.from(rows, (row) => {
    const least = NEGLIGIBLE * row.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
    row.forEach((weight, column) => {
      if (Math.abs(weight) <= least) return;
      keptColumns.push(column);
      keptWeights.push(weight);
    });
    return keptColumns.length;
  });
  const columns = Int32Array.from(keptColumns);
  const weights = Float32Array.from(keptWeights);

  return (input, output) => {
    for (let row = 0, at = 0; row < ends.length; row++) {
      let total = 0;
      for (const end = ends[row]; at < end; at++) total += weights[at] * input[columns[at]];
      output[row] = total;
    }
  };
}
