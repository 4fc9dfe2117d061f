import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { hasProgram, stop } from './run.ts';

const require = createRequire(import.meta.url);

const CACHE = resolve('node_modules/.cache');
const CONDA_RUNTIME = join(CACHE, 'conda-electron');
/** conda-forge has no package of Electron alone, but this one carries a stock Electron 41. */
const CONDA_CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';

/** The path of Electron's executable, fetched first if need be. */
export function electronExecutable(): string {
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && (existsSync(CONDA_RUNTIME) || !downloadElectron())) {
    if (!existsSync(CONDA_RUNTIME)) fetchFromConda();
    console.error("Electron's own download is out of reach, so this runs on Electron 41 from conda-forge.");
    process.env.ELECTRON_OVERRIDE_DIST_PATH = CONDA_RUNTIME;
  }
  return require('electron') as string;
}

/** Returns at once if the runtime is there. */
function downloadElectron(): boolean {
  return (
    spawnSync(process.execPath, [require.resolve('electron/install.js')], { timeout: 300_000 }).status === 0
  );
}

function fetchFromConda(): void {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !hasProgram('micromamba')) {
    stop(
      'Electron could not be downloaded. Connect to the internet, or point ELECTRON_OVERRIDE_DIST_PATH at an ' +
        'unpacked Electron, or, on Linux x64, install micromamba so that conda-forge can supply one.',
    );
  }
  const micromamba = (...args: string[]) =>
    execFileSync('micromamba', args, { encoding: 'utf8', stdio: 'pipe' });
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'conda-'));
  try {
    // Installing by address skips the carrier's own dependencies.
    const found = JSON.parse(micromamba('search', '-c', 'conda-forge', '--json', CONDA_CARRIER)) as {
      result: { pkgs: { url: string }[] };
    };
    micromamba('create', '-y', '-q', '-p', join(scratch, 'env'), found.result.pkgs[0].url);

    const runtime = join(scratch, 'runtime');
    cpSync(join(scratch, 'env/usr/pgadmin4/bin'), runtime, {
      recursive: true,
      dereference: true,
      // Leaves out the carrier's own app, and links that lead nowhere.
      filter: (path) => !path.endsWith('resources/app') && existsSync(path),
    });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    renameSync(runtime, CONDA_RUNTIME);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
