/** Weights this far below their row's largest are dropped. */
const NEGLIGIBLE = 1e-3;

interface SparseMatrix {
  /** Where each row's weights end. */
  readonly ends: Int32Array;
  readonly columns: Int32Array;
  readonly weights: Float32Array;
}

/** Multiplies by a matrix, which is built at the first call: a thread that only wants the features' names pays nothing. */
export function linearMap(
  rows: number,
  rowAt: (row: number) => Float64Array,
): (input: Float32Array, output: Float32Array) => void {
  let matrix: SparseMatrix | undefined;
  return (input, output) => multiply((matrix ??= sparse(rows, rowAt)), input, output);
}

function sparse(rows: number, rowAt: (row: number) => Float64Array): SparseMatrix {
  const columns: number[] = [];
  const weights: number[] = [];
  const ends = new Int32Array(rows).map((_, index) => {
    const row = rowAt(index);
    const least = NEGLIGIBLE * Math.max(...row.map(Math.abs));
    for (let column = 0; column < row.length; column++) {
      if (Math.abs(row[column]) <= least) continue;
      columns.push(column);
      weights.push(row[column]);
    }
    return columns.length;
  });
  return { ends, columns: new Int32Array(columns), weights: new Float32Array(weights) };
}

function multiply({ ends, columns, weights }: SparseMatrix, input: Float32Array, output: Float32Array): void {
  for (let row = 0, at = 0; row < ends.length; row++) {
    let total = 0;
    for (const end = ends[row]; at < end; at++) total += weights[at] * input[columns[at]];
    output[row] = total;
  }
}
