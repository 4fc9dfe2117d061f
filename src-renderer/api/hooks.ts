import { queryOptions, useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { CallInput, CallName, CallOutput } from '../../src-main/contract/calls.ts';
import type { Events } from '../../src-main/contract/events.ts';
import { call, type Payload } from './call.ts';

/** For `useQuery`, where a screen should draw before the answer is in. */
export function queryFor<Name extends CallName>(name: Name, ...input: Payload<Name>) {
  return queryOptions({ queryKey: ['call', name, ...input], queryFn: () => call(name, ...input) });
}

/** The answer to a query, kept up to date. The last screen stays until it is in; the shell shows a failure. */
export function useData<Name extends CallName>(name: Name, ...input: Payload<Name>): CallOutput<Name> {
  return useSuspenseQuery(queryFor(name, ...input)).data;
}

/** A call with its `isPending` and `error`. */
export function useCommand<Name extends CallName>(name: Name) {
  return useMutation({ mutationFn: (input: CallInput<Name>) => call(name, ...([input] as Payload<Name>)) });
}

export function useEvent<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => window.prosodia.on(name, (payload) => onEvent(payload)), [name]);
}
