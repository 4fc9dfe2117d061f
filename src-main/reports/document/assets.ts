import { readFileSync } from 'node:fs';

/** A file inside an installed package. */
export function readPackaged(specifier: string): Buffer {
  return readFileSync(new URL(import.meta.resolve(specifier)));
}

/** Reports carry their typeface, so that their pages break alike on every computer. */
export function readTypeface(): { weight: number; woff2: Buffer }[] {
  return ['latin-ext', 'latin'].flatMap((subset) =>
    [400, 600].map((weight) => ({
      weight,
      woff2: readPackaged(`@fontsource/inter/files/inter-${subset}-${weight}-normal.woff2`),
    })),
  );
}
