import { spawnSync } from 'node:child_process';

export const isRoot = process.getuid?.() === 0;

/** Runs a program in this terminal, and ends this process if it fails. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

export function hasProgram(name: string): boolean {
  return spawnSync('sh', ['-c', `command -v ${name}`]).status === 0;
}

export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}
