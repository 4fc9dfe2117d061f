import { type FunctionComponent, lazy } from 'react';

/** A component whose code is read when it is first drawn. */
export function onDemand<Name extends string, Module extends Record<Name, FunctionComponent<never>>>(
  name: Name,
  load: () => Promise<Module>,
): Module[Name] {
  return lazy(async () => ({
    default: (await load())[name] as FunctionComponent,
  })) as unknown as Module[Name];
}
