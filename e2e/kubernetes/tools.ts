import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const repository = fileURLToPath(new URL('../../', import.meta.url));

/** For a suite that needs these programs: whether it is skipped, and an end for its title that says why. */
export function needing(...programs: string[]): { skip: boolean; why: string } {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const missing = programs.filter((program) => !folders.some((folder) => existsSync(join(folder, program))));
  const skip = missing.length > 0;
  return { skip, why: skip ? ` (skipped: no ${missing.join(', ')} on PATH)` : '' };
}

/** Gives what the program printed, or rejects with it. */
export async function run(program: string, args: string[], { input = '', env = {} } = {}): Promise<string> {
  const running = promisify(execFile)(program, args, { cwd: repository, env: { ...process.env, ...env } });
  running.child.stdin!.on('error', () => {}).end(input);
  return (await running).stdout;
}
