import type { z } from 'zod';

/** One request from the window: the schema of its payload, and the type of its answer. */
export interface Call<Input, Output> {
  readonly input: z.ZodType<Input>;
  /** After a command, the window is told to read its data again. */
  readonly kind: 'query' | 'command';
  /** Carries the type alone. */
  readonly output?: Output;
}

const callOfKind =
  (kind: Call<unknown, unknown>['kind']) =>
  <Output = void>() =>
  <Input>(input: z.ZodType<Input>): Call<Input, Output> => ({ input, kind });

/** `query<Answer>()(schema)` changes nothing that a screen shows. */
export const query = callOfKind('query');
export const command = callOfKind('command');

export type InputOf<C> = C extends Call<infer Input, unknown> ? Input : never;
export type OutputOf<C> = C extends Call<unknown, infer Output> ? Output : never;

/** The use cases that answer a table of calls. */
export type Handlers<Calls> = {
  readonly [Name in keyof Calls]: (
    input: InputOf<Calls[Name]>,
  ) => OutputOf<Calls[Name]> | Promise<OutputOf<Calls[Name]>>;
};
