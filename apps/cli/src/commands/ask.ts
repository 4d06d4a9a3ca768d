import type { AskResult } from '@answergraph/client';
import type { Command } from 'commander';
import { exitCodes, percent, print, type OutputOptions } from '../output.ts';
import { withStore, type StoreOptions } from '../system/open-store.ts';
import { describeVerdict, exitCodeOfVerdict } from './fits.ts';
import { repeated, storeCommand, wholeNumber } from './options.ts';

interface AskOptions extends StoreOptions, OutputOptions {
  readonly sku?: string;
  readonly manual?: string[];
  readonly first: number;
  readonly uncertain?: boolean;
}

export function askCommand(): Command {
  return storeCommand('ask', 'answer a question from the manuals', 'answergraph ask "How do I descale the kettle?"')
    .argument('<question...>', 'in any language')
    .option('--sku <sku>', "only this product's manuals; a question about fit also gets its verdict")
    .option('--manual <key>', 'only this manual; may be repeated', repeated)
    .option('--first <n>', 'how many answers at most', wholeNumber, 3)
    .option('--uncertain', 'also list the nearest passages that are not accepted')
    .action(async (words: string[], options: AskOptions) => {
      const { sku, manual: documentKeys, first, uncertain: includeUncertain } = options;
      const input = { question: words.join(' '), sku, documentKeys, first, includeUncertain };
      const result = await withStore(options, { models: true }, (client) => client.ask(input));
      const { compatibility, outcome, answers } = result;
      const blocks = [
        compatibility && describeVerdict(compatibility).filter(Boolean).join('\n'),
        !compatibility && outcome === 'NO_ANSWER' && 'The manuals do not answer that.',
        ...answers.map(describe),
      ];
      print(options, result, [blocks.filter(Boolean).join('\n\n')]);
      if (compatibility) process.exitCode = exitCodeOfVerdict[compatibility.verdict];
      else if (outcome === 'NO_ANSWER') process.exitCode = exitCodes.noAnswer;
    });
}

function describe({ text, confidence, accepted, citation }: AskResult['answers'][number]): string {
  const place = [...new Set([citation.document.title, ...citation.headings])].join(' > ');
  const page = citation.page === null ? '' : `, page ${citation.page}`;
  return `${text}\n  ${place}${page} (confidence ${percent(confidence)}${accepted ? '' : ', not accepted'})`;
}
