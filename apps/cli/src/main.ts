import { Command } from 'commander';
import { backupCommand, restoreCommand } from './commands/backup.ts';
import { demoCommand } from './commands/demo.ts';
import { evalCommand } from './commands/eval.ts';
import { keyCommand } from './commands/key.ts';
import { modelsCommand } from './commands/models.ts';
import { serveCommand } from './commands/serve.ts';

// Started by the launcher for an older Node: go when it goes, even if it was killed.
process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.channel?.unref();

const program = new Command('answergraph')
  .description("Answers a shop's product questions from its manuals and its past answers.")
  .addCommand(serveCommand())
  .addCommand(keyCommand())
  .addCommand(evalCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(modelsCommand())
  .addCommand(demoCommand());

try {
  await program.parseAsync();
} catch (error) {
  // Faults, the API's errors and the file system's carry a code and a message fit to read; anything else is a bug.
  if (!(error instanceof Error && 'code' in error)) throw error;
  console.error(`answergraph: ${error.message} (${String(error.code)})`);
  process.exit(1);
}
