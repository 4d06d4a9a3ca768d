import type { ItemMention, QuestionReading } from '@answergraph/contracts/nlu/v1/reading';
import type { Caller } from '@answergraph/service';
import { textOf } from '../graph/document-graph.ts';
import type { Peers } from '../peers.ts';
import type { Finding } from '../search/findings.ts';
import { headingSentences } from '../search/matching.ts';
import { quote } from './quote.ts';

/** The most that nlu reads. */
const maxTextLength = 5_000;

/** The same model and, where both give years, years that hold those asked. */
export function isSameItem(asked: ItemMention, named: ItemMention): boolean {
  if (asked.domain !== named.domain || asked.model !== named.model) return false;
  if (asked.brand !== undefined && named.brand !== undefined && asked.brand !== named.brand) return false;
  if (asked.yearFrom === undefined || named.yearFrom === undefined) return true;
  return named.yearFrom <= asked.yearFrom && (asked.yearTo ?? Infinity) <= (named.yearTo ?? Infinity);
}

/**
 * Of findings for a question about fit, those that name its item. "Fits the Golf" reads like an answer about the Gol,
 * and a wrong yes costs a return.
 */
export async function keepNamingItem(
  nlu: Peers['reading'],
  caller: Caller,
  reading: QuestionReading | undefined,
  findings: readonly Finding[],
): Promise<readonly Finding[]> {
  if (reading?.intent !== 'QUESTION_INTENT_COMPATIBILITY' || findings.length === 0) return findings;
  const items = reading.items.filter(({ model }) => model !== undefined);
  // An item that no catalogue knows is known by its name and numbers alone.
  if (items.length === 0) return findings.filter(({ signs }) => !signs.lacksName && !signs.lacksNumber);
  const texts = findings.map(({ source, best, quoted }) =>
    [source.document.title, ...headingSentences(source, best).map(textOf), quote(quoted)]
      .join('.\n')
      .slice(-maxTextLength),
  );
  const found = await nlu.findItems(caller, { texts });
  return findings.filter((_, at) =>
    items.every((asked) => found.texts[at]?.items.some((named) => isSameItem(asked, named))),
  );
}
