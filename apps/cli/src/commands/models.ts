import { Command, Option } from 'commander';

interface PullOptions {
  readonly cache?: string;
  readonly englishOnly?: boolean;
  readonly json?: boolean;
}

export function modelsCommand(): Command {
  const pull = new Command('pull')
    .description('download and compile the models, for an image or a machine without a network')
    .addOption(
      new Option('--cache <dir>', "the folder for the models (default: the user's cache)").env(
        'ANSWERGRAPH_MODEL_CACHE',
      ),
    )
    .option('--english-only', 'leave out the two multilingual models')
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      `
Example:
  answergraph models pull --cache ./models
  # Copy the folder to the other machine, where it may be read-only:
  ANSWERGRAPH_MODEL_CACHE=./models answergraph serve`,
    )
    .action(async ({ cache, englishOnly, json }: PullOptions) => {
      const { pullModels } = await import('@answergraph/embedding/pull');
      const pulled = await pullModels(
        { ...process.env, ANSWERGRAPH_MODEL_CACHE: cache },
        englishOnly ? ['ENGLISH'] : ['ENGLISH', 'MULTILINGUAL'],
        (name, bytes) => console.error(`Fetching ${name} (${Math.round(bytes / 1e6)} MB)`),
      );
      const lines = [`Ready in ${pulled.cache}:`, ...pulled.models.map(({ name }) => `  ${name}`)];
      console.log(json ? JSON.stringify(pulled) : lines.join('\n'));
    });
  return new Command('models').description('manage the models').addCommand(pull);
}
