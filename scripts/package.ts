/** Builds installers for this system into release/. Arguments go to electron-builder: `--linux dir tar.gz`. */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { electronExecutable } from './desktop/electron-runtime.ts';
import { run } from './desktop/run.ts';

const runtime = dirname(electronExecutable());
await import('./build.ts');

const standIn = process.env.ELECTRON_OVERRIDE_DIST_PATH && [
  `--config.electronDist=${runtime}`,
  `--config.electronVersion=${readFileSync(join(runtime, 'version'), 'utf8').trim()}`,
];
run(process.execPath, ['node_modules/electron-builder/cli.js', ...(standIn || []), ...process.argv.slice(2)]);
