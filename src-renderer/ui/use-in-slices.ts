import { startTransition, useEffect, useState } from 'react';

/** Enough rows to fill a large screen, and few enough to lay out within a frame or two. */
const SLICE = 24;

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
