import { spawnSync } from 'node:child_process';
import { hasProgram, isRoot, run, stop } from './run.ts';

/** Debian's package for each library that Electron links to and a server lacks. */
const LIBRARIES = {
  'libgtk-3.so.0': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libasound.so.2': 'libasound2',
  'libgbm.so.1': 'libgbm1',
};

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);

/** As root, installs what Electron needs on Linux. Otherwise prints the line that does. */
export function ensureLinuxPackages({ virtualDisplay }: { virtualDisplay: boolean }): void {
  if (process.platform !== 'linux') return;
  const known = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' }).stdout;
  const missing = Object.entries(LIBRARIES)
    .filter(([library]) => !known.includes(library))
    .map(([, name]) => installableName(name));
  if (virtualDisplay && !['xvfb-run', 'xauth'].every(hasProgram)) missing.push('xvfb', 'xauth');
  if (missing.length === 0) return;

  const line = `apt-get update -qq && apt-get install -y -qq ${missing.join(' ')}`;
  if (!isRoot) stop(`Electron needs system packages. Install them with:\n\n  sudo sh -c '${line}'\n`);
  console.error(`Installing ${missing.join(', ')}, which Electron needs.`);
  run('sh', ['-c', line], { DEBIAN_FRONTEND: 'noninteractive' });
}

/** Ubuntu 24.04 renamed ALSA's library, and left the old name to two rival packages. */
function installableName(name: string): string {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;
}
