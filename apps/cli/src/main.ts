import { Fault, isFaultCode } from '@answergraph/service/fault';
import { Command, CommanderError } from 'commander';
import { askCommand } from './commands/ask.ts';
import { backupCommand, restoreCommand } from './commands/backup.ts';
import { demoCommand } from './commands/demo.ts';
import { doctorCommand } from './commands/doctor.ts';
import { evalCommand } from './commands/eval.ts';
import { exportCommand } from './commands/export.ts';
import { fitsCommand } from './commands/fits.ts';
import { importCommand } from './commands/import.ts';
import { ingestCommand } from './commands/ingest.ts';
import { keyCommand } from './commands/key.ts';
import { modelsCommand } from './commands/models.ts';
import { serveCommand } from './commands/serve.ts';
import { exitCodes, plain } from './output.ts';

// Started by the launcher for an older Node: go when it goes, even if it was killed.
process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.channel?.unref();

const program = new Command('answergraph')
  .description("Answers a shop's product questions from its manuals and its past answers.")
  .addHelpText(
    'after',
    `
Exit codes:
  0 done, answered, or it fits   1 failed         2 bad usage or input
  3 no answer, or not known      4 does not fit   5 fits with conditions`,
  );
const commands = [
  serveCommand,
  ingestCommand,
  importCommand,
  askCommand,
  fitsCommand,
  exportCommand,
  evalCommand,
  keyCommand,
  backupCommand,
  restoreCommand,
  modelsCommand,
  doctorCommand,
  demoCommand,
];
for (const create of commands) program.addCommand(create());

function throwOnExit(command: Command): void {
  command.exitOverride().commands.forEach(throwOnExit);
}

function isBadInput(code: string): boolean {
  return isFaultCode(code)
    ? ['invalid', 'tooLarge'].includes(new Fault(code, '').kind)
    : ['ENOENT', 'BAD_USER_INPUT'].includes(code);
}

try {
  throwOnExit(program);
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : exitCodes.badInput);
  // Faults, the API's errors and the file system's carry a code and a message fit to read; anything else is a bug.
  if (!(error instanceof Error && 'code' in error)) throw error;
  const code = String(error.code);
  if (process.argv.includes('--json')) console.log(JSON.stringify({ error: { code, message: error.message } }));
  console.error(plain(`answergraph: ${error.message} (${code})`));
  process.exit(isBadInput(code) ? exitCodes.badInput : exitCodes.failed);
}
