import { Command, Option } from 'commander';
import { print, type OutputOptions } from '../output.ts';
import { command } from './options.ts';

interface PullOptions extends OutputOptions {
  readonly cache?: string;
  readonly englishOnly?: boolean;
}

export function modelsCommand(): Command {
  const pull = command(
    'pull',
    'download and compile the models, for an image or a machine without a network',
    'answergraph models pull --cache ./models',
    '# Copy the folder to the other machine, where it may be read-only:',
    'ANSWERGRAPH_MODEL_CACHE=./models answergraph serve',
  )
    .addOption(
      new Option('--cache <dir>', "the folder for the models (default: the user's cache)").env(
        'ANSWERGRAPH_MODEL_CACHE',
      ),
    )
    .option('--english-only', 'leave out the two multilingual models')
    .action(async ({ cache, englishOnly, json }: PullOptions) => {
      const { pullModels } = await import('@answergraph/embedding/pull');
      const pulled = await pullModels(
        { ...process.env, ANSWERGRAPH_MODEL_CACHE: cache },
        englishOnly ? ['ENGLISH'] : ['ENGLISH', 'MULTILINGUAL'],
        (name, bytes) => console.error(`Fetching ${name} (${Math.round(bytes / 1e6)} MB)`),
      );
      print({ json }, pulled, [`Ready in ${pulled.cache}:`, ...pulled.models.map(({ name }) => `  ${name}`)]);
    });
  return new Command('models').description('manage the models').addCommand(pull);
}
