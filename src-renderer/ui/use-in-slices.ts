import { startTransition, useEffect, useState } from 'react';

/** As many rows of controls as can be laid out within a frame. */
const SLICE = 12;

/** The first of `items`, and more of them after each frame, until it is all of them. */
export function useInSlices<Item>(items: readonly Item[]): readonly Item[] {
  const [count, setCount] = useState(SLICE);
  const hasMore = count < items.length;
  useEffect(() => {
    if (!hasMore) return;
    const frame = requestAnimationFrame(() => startTransition(() => setCount(count + SLICE)));
    return () => cancelAnimationFrame(frame);
  }, [count, hasMore]);
  return items.slice(0, count);
}
