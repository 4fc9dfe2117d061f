import { resolve } from 'node:path';

const folder = process.env.PROSODIA_SHARED;

/** Tests on real speech are skipped unless PROSODIA_SHARED names the folder that holds it. */
export const hasShared = Boolean(folder);

export const sharedPath = (...parts: string[]) => resolve(folder ?? '', ...parts);
