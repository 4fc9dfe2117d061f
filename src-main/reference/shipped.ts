import { statSync } from 'node:fs';
import { readText } from '../audio/files.ts';
import type { ReferenceSet } from '../engine/automata/reference-set.ts';
import { packageFile } from '../package-files.ts';
import { MAX_REFERENCE_BYTES, notAReference, parseReference } from './file.ts';

export const SHIPPED_REFERENCES = ['en', 'de', 'pooled'] as const;

export type ShippedName = (typeof SHIPPED_REFERENCES)[number];

export function isShipped(name: string): name is ShippedName {
  return (SHIPPED_REFERENCES as readonly string[]).includes(name);
}

export const shippedPath = (name: ShippedName) => packageFile(`assets/references/${name}.json`);

const loaded = new Map<ShippedName, ReferenceSet>();

export function shippedReference(name: ShippedName): ReferenceSet {
  const set = loaded.get(name) ?? readReference(shippedPath(name));
  loaded.set(name, set);
  return set;
}

/** Throws a Problem that names what is wrong with the file. */
export function readReference(path: string): ReferenceSet {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_REFERENCE_BYTES) throw notAReference();
  return parseReference(readText(path));
}
