import type { ProblemData } from '../engine/problem.ts';
import type { CallInput, CallName, CallOutput } from './calls.ts';
import type { Events } from './events.ts';

export type Reply<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: ProblemData };

/** `window.prosodia`: the window's only way out. */
export interface Bridge {
  call: <Name extends CallName>(name: Name, input: CallInput<Name>) => Promise<Reply<CallOutput<Name>>>;
  /** Returns the function that stops listening. */
  on: <Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void) => () => void;
  /** Trades dropped files for a ticket, so that the window never holds or names a path. */
  ticketFor: (files: File[]) => Promise<string>;
}
