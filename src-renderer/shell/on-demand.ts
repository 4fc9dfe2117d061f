import { type FunctionComponent, lazy } from 'react';

const unread: (() => Promise<unknown>)[] = [];

/** A component whose code is read when it is first drawn. */
export function onDemand<Name extends string, Module extends Record<Name, unknown>>(
  name: Name,
  load: () => Promise<Module>,
) {
  unread.push(load);
  return lazy(async () => ({ default: (await load())[name] as FunctionComponent })) as Module[Name];
}

/** Reads the rest of the code while the window is idle, so that no first visit waits for it. */
export async function preloadScreens(): Promise<void> {
  for (const load of unread.splice(0)) {
    await new Promise((idle) => requestIdleCallback(idle));
    await load();
  }
}
