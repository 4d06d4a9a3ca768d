import { Client } from '@answergraph/client';
import { Fault } from '@answergraph/service';
import { Command, Option } from 'commander';
import { evaluateFitment } from '../evaluation/evaluate-fitment.ts';
import { evaluateManuals } from '../evaluation/evaluate-manuals.ts';
import { readFitmentSet, readManualsSet } from '../evaluation/labelled-data.ts';
import { startScratchSystem } from '../system/scratch-system.ts';

interface EvalOptions {
  readonly url?: string;
  readonly key?: string;
  readonly json?: boolean;
}

export function evalCommand(): Command {
  const manuals = scoringCommand('manuals', 'answergraph eval manuals ./my-questions')
    .description('score answers from manuals')
    .argument('<dir>', 'a folder with documents/ and questions.jsonl')
    .addOption(new Option('--strategy <name>', 'how to search').choices(['RELAXATION']))
    .action(async (dir: string, options: EvalOptions & { strategy?: string }) => {
      const set = readManualsSet(dir);
      const score = await withClient(options, (client) => evaluateManuals(client, set, options.strategy));
      print(options, score, {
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
      });
    });

  const fitment = scoringCommand('fitment', 'answergraph eval fitment ./my-pairs.jsonl')
    .description('score what is learned from answered questions')
    .argument('<file>', 'labelled pairs, as JSON Lines')
    .action(async (file: string, options: EvalOptions) => {
      const pairs = readFitmentSet(file);
      const score = await withClient(options, (client) => evaluateFitment(client, pairs));
      print(options, score, {
        Pairs: score.pairs,
        Precision: `${share(score.precision)} (${score.correctFacts} of ${score.storedFacts} facts)`,
        'Miss rate': `${share(score.missRate)} (${score.missedPairs} of ${score.pairsWithFacts} pairs)`,
      });
    });

  return new Command('eval')
    .description('score your own labelled data through the API')
    .addCommand(manuals)
    .addCommand(fitment);
}

function scoringCommand(name: string, example: string): Command {
  return new Command(name)
    .option('--url <url>', 'a running gateway; without it, a scratch system is started and then removed')
    .addOption(
      new Option('--key <key>', 'with --url: a partner key of an empty store, in which the data stays').env(
        'ANSWERGRAPH_KEY',
      ),
    )
    .option('--json', 'print the figures as JSON')
    .addHelpText('after', `\nExample:\n  ${example}`);
}

async function withClient<Result>(
  { url, key }: EvalOptions,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  if (url !== undefined) {
    if (!key) throw new Fault('INVALID_INPUT', '--url needs --key or ANSWERGRAPH_KEY.');
    return work(new Client({ url, key }));
  }
  await using system = await startScratchSystem();
  return await work(await system.clientOf('evaluation', 'PARTNER'));
}

function share(value: number | null): string {
  return value === null ? 'none to score' : value.toFixed(3);
}

function print({ json }: EvalOptions, score: object, lines: Record<string, string | number>): void {
  console.log(
    json
      ? JSON.stringify(score)
      : Object.entries(lines)
          .map(([label, value]) => `${label.padEnd(24)}${value}`)
          .join('\n'),
  );
}
