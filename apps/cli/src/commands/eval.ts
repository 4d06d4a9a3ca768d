import type { Client } from '@answergraph/client';
import { Command, Option } from 'commander';
import { print } from '../output.ts';
import { remoteClient } from '../system/open-store.ts';
import { command } from './options.ts';

interface EvalOptions {
  readonly url?: string;
  readonly key?: string;
  readonly json?: boolean;
}

export function evalCommand(): Command {
  const manuals = scoringCommand('manuals', 'score answers from manuals', 'answergraph eval manuals ./my-questions')
    .argument('<dir>', 'a folder with documents/ and questions.jsonl')
    .addOption(new Option('--strategy <name>', 'how to search').choices(['RELAXATION']))
    .action(async (dir: string, options: EvalOptions & { strategy?: string }) => {
      const { evaluateManuals, readManualsSet } = await import('../index.ts');
      const set = readManualsSet(dir);
      const score = await withClient(options, (client) => evaluateManuals(client, set, options.strategy));
      print(
        options,
        score,
        inColumns({
          'Answerable questions': score.answerable,
          'Unanswerable questions': score.unanswerable,
          'P@1': share(score.precisionAt1),
          'P@3': share(score.precisionAt3),
          'Sentence@1': share(score.sentenceAt1),
          Kept: share(score.kept),
          Refused: share(score.refused),
          'Calibration error': share(score.calibrationError),
          Indexing: `${score.indexSeconds.toFixed(2)} s`,
          'Median ask': `${score.askMedianMillis.toFixed(1)} ms`,
        }),
      );
    });

  const fitment = scoringCommand(
    'fitment',
    'score what is learned from answered questions',
    'answergraph eval fitment ./my-pairs.jsonl',
  )
    .argument('<file>', 'labelled pairs, as JSON Lines')
    .action(async (file: string, options: EvalOptions) => {
      const { evaluateFitment, readFitmentSet } = await import('../index.ts');
      const pairs = readFitmentSet(file);
      const score = await withClient(options, (client) => evaluateFitment(client, pairs));
      print(
        options,
        score,
        inColumns({
          Pairs: score.pairs,
          Precision: `${share(score.precision)} (${score.correctFacts} of ${score.storedFacts} facts)`,
          'Miss rate': `${share(score.missRate)} (${score.missedPairs} of ${score.pairsWithFacts} pairs)`,
        }),
      );
    });

  return new Command('eval')
    .description('score your own labelled data through the API')
    .addCommand(manuals)
    .addCommand(fitment);
}

function scoringCommand(name: string, description: string, example: string): Command {
  return command(name, description, example)
    .option('--url <url>', 'a running gateway; without it, a scratch system is started and then removed')
    .addOption(
      new Option('--key <key>', 'with --url: a partner key of an empty store, in which the data stays').env(
        'ANSWERGRAPH_KEY',
      ),
    );
}

async function withClient<Result>(options: EvalOptions, work: (client: Client) => Promise<Result>): Promise<Result> {
  const remote = remoteClient(options);
  if (remote) return work(remote);
  const { startScratchSystem } = await import('../system/scratch-system.ts');
  await using system = await startScratchSystem();
  return await work(await system.clientOf('evaluation', 'PARTNER'));
}

function share(value: number | null): string {
  return value === null ? 'none to score' : value.toFixed(3);
}

function inColumns(figures: Record<string, string | number>): string[] {
  return Object.entries(figures).map(([label, value]) => `${label.padEnd(24)}${value}`);
}
