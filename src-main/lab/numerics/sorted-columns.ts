import { columnsOf, type Samples } from '../dataset.ts';

/**
 * For each feature, the takes that have a value, in ascending order of it. Trees and rules sort once and
 * then only narrow these lists, so that finding a threshold is one pass.
 */
export interface SortedColumns {
  readonly columns: readonly Float64Array[];
  readonly orders: readonly Int32Array[];
}

/** Which half of a double holds the low bits of its mantissa. */
const LOW_WORD = new Uint32Array(Float64Array.of(1).buffer).indexOf(0);

export function sortColumns(samples: Samples): SortedColumns {
  const columns = columnsOf(samples);
  const keys = new Float64Array(samples.rows.length);
  return { columns, orders: columns.map((column) => ascendingOrder(column, keys)) };
}

/**
 * A sort without a comparator is several times as fast, so each take's index rides in the last bits of its
 * value. An insertion pass then mends the few places where those bits decided the order.
 */
function ascendingOrder(column: Float64Array, keys: Float64Array): Int32Array {
  const words = new Int32Array(keys.buffer);
  const indexBits = 2 ** Math.ceil(Math.log2(column.length + 1)) - 1;
  let count = 0;
  for (let take = 0; take < column.length; take++) {
    if (Number.isNaN(column[take])) continue;
    keys[count] = column[take];
    const low = 2 * count++ + LOW_WORD;
    words[low] = (words[low] & ~indexBits) | take;
  }
  keys.subarray(0, count).sort();
  const order = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const take = words[2 * i + LOW_WORD] & indexBits;
    let place = i;
    for (; place > 0 && column[order[place - 1]] > column[take]; place--) order[place] = order[place - 1];
    order[place] = take;
  }
  return order;
}

/** The same lists with only these takes, each of which is given once. */
export function narrow({ columns, orders }: SortedColumns, takes: readonly number[]): SortedColumns {
  const isKept = new Uint8Array(columns[0].length);
  for (const take of takes) isKept[take] = 1;
  const kept = new Int32Array(orders.length * takes.length + 1);
  const narrowed = [];
  let end = 0;
  for (const order of orders) {
    const start = end;
    for (let i = 0; i < order.length; i++) {
      // Writing first and stepping after avoids a branch that no processor can predict.
      kept[end] = order[i];
      end += isKept[order[i]];
    }
    narrowed.push(kept.subarray(start, end));
  }
  return { columns, orders: narrowed };
}

/** A threshold that `low` is at or under and `high` is over, even where they are neighbouring doubles. */
export function between(low: number, high: number): number {
  const middle = (low + high) / 2;
  return middle < high ? middle : low;
}
