import type { ItemMention, QuestionReading } from '@answergraph/contracts/nlu/v1/reading';
import type { Caller } from '@answergraph/service';
import { textOf } from '../graph/document-graph.ts';
import type { Peers } from '../peers.ts';
import type { Question } from '../question/question.ts';
import type { Finding } from '../search/findings.ts';
import { headingSentences, termsHad, termsIn, tokenTerms } from '../search/matching.ts';
import { quote } from './quote.ts';

/** The most that nlu reads. */
const maxTextLength = 5_000;

/** The same model and, where both give years, years that hold those asked. */
function isSameItem(asked: ItemMention, named: ItemMention): boolean {
  if (asked.domain !== named.domain || asked.model !== named.model) return false;
  if (asked.brand !== undefined && named.brand !== undefined && asked.brand !== named.brand) return false;
  if (asked.yearFrom === undefined || named.yearFrom === undefined) return true;
  return named.yearFrom <= asked.yearFrom && (asked.yearTo ?? Infinity) <= (named.yearTo ?? Infinity);
}

function hasLastWord(question: Question, { source, best, quoted }: Finding): boolean {
  const last = tokenTerms(question).at(-1);
  return !!last && termsHad(question, termsIn(source, [...headingSentences(source, best), ...quoted])).has(last);
}

function namesItem(question: Question, asked: ItemMention[], finding: Finding, named: ItemMention[]): boolean {
  const { lacksName, lacksNumber, hasCode } = finding.signs;
  // An item that no catalogue knows is told by its name and numbers and, beside other items, by the last word asked.
  if (asked.length === 0) return !lacksName && !lacksNumber && (named.length === 0 || hasLastWord(question, finding));
  // "E14" is a phone to the catalogue, and an error to this manual.
  if (named.length === 0) return hasCode > 0 && !lacksName && !lacksNumber;
  return asked.every((item) => named.some((other) => isSameItem(item, other)));
}

/**
 * Of findings for a question about fit, those that name its item. "Fits the Golf" reads like an answer about the Gol,
 * and a wrong yes costs a return.
 */
export async function keepNamingItem(
  nlu: Peers['reading'],
  caller: Caller,
  question: Question,
  reading: QuestionReading | undefined,
  findings: readonly Finding[],
): Promise<readonly Finding[]> {
  if (reading?.intent !== 'QUESTION_INTENT_COMPATIBILITY' || findings.length === 0) return findings;
  const withModel = (items: ItemMention[] = []): ItemMention[] => items.filter(({ model }) => model !== undefined);
  const texts = findings.map(({ source, best, quoted }) =>
    [source.document.title, ...headingSentences(source, best).map(textOf), quote(quoted)]
      .join('.\n')
      .slice(-maxTextLength),
  );
  const found = await nlu.findItems(caller, { texts });
  return findings.filter((finding, at) =>
    namesItem(question, withModel(reading.items), finding, withModel(found.texts[at]?.items)),
  );
}
