import { type FunctionComponent, lazy } from 'react';

/** A component whose code is read when it is first drawn. */
export function onDemand<Name extends string, Module extends Record<Name, unknown>>(
  name: Name,
  load: () => Promise<Module>,
) {
  return lazy(async () => ({ default: (await load())[name] as FunctionComponent })) as Module[Name];
}
