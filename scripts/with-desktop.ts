/** Builds the app, then runs Node on the arguments with an Electron runtime and a display at hand. */
import { electronExecutable } from './desktop/electron-runtime.ts';
import { ensureLinuxPackages, hasDisplay } from './desktop/linux-packages.ts';
import { run } from './desktop/run.ts';

ensureLinuxPackages({ virtualDisplay: !hasDisplay });
electronExecutable();
await import('./build.ts');

const args = process.argv.slice(2);
if (hasDisplay) run(process.execPath, args);
else run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1920x1200x24', process.execPath, ...args]);
