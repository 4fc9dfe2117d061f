/** Bundles the main process, its threads, the command line and the window into dist/. */
import { globSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { build as buildWindow } from 'vite';
import manifest from '../package.json' with { type: 'json' };

const entryPoints = {
  main: 'src-main/electron/main.ts',
  cli: 'src-main/cli/main.ts',
  ...Object.fromEntries(globSync('src-main/**/*.worker.ts').map((path) => [basename(path, '.ts'), path])),
};

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({
    entryPoints,
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // `dependencies` lists the packages that load files of their own at run time. The rest are bundled.
    external: ['electron', ...Object.keys(manifest.dependencies)],
    // Bundled CommonJS packages require Node's modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  }),
  // A sandboxed preload script cannot be an ES module.
  build({
    entryPoints: ['src-main/electron/preload.ts'],
    outfile: 'dist/preload.cjs',
    bundle: true,
    format: 'cjs',
    external: ['electron'],
  }),
  buildWindow(),
]);
