/** Builds the app and opens it. Arguments go to Electron. */
import { electronExecutable } from './desktop/electron-runtime.ts';
import { ensureLinuxPackages, hasDisplay } from './desktop/linux-packages.ts';
import { isRoot, run, stop } from './desktop/run.ts';

ensureLinuxPackages({ virtualDisplay: false });
const electron = electronExecutable();
if (!hasDisplay)
  stop('There is no display to open the window on. Run this from a desktop, or under xvfb-run.');
await import('./build.ts');
// Chromium refuses to start its sandbox as root.
run(electron, ['.', ...(isRoot ? ['--no-sandbox'] : []), ...process.argv.slice(2)]);
