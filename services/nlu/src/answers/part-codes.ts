import type { AnswerLabel } from '../classifier/labels.ts';
import { hasKind } from '../reading/clauses.ts';
import { isPlaceholder, numberKey, wordsBefore, type Word } from '../wording/words.ts';
import type { Saying } from './sayings.ts';

function numbersIn(text: string): string[] {
  return text.match(/\d+/g) ?? [];
}

function codesOf(words: readonly Word[], text: string): string[] {
  return words.filter(({ key }) => key === numberKey).flatMap(({ start, end }) => numbersIn(text.slice(start, end)));
}

/** "Your printer takes the 63" is a no under the title of a 64, a yes under that of a 63, and nothing without a code. */
function labelOfDiffers(saying: Saying, text: string, own: readonly string[]): AnswerLabel {
  const named = codesOf(saying.words, text);
  if (named.length === 0 || hasKind(saying, 'different', 'another', 'not', 'era')) return 'differs';
  if (named.every((number) => own.includes(number))) return 'same';
  return own.length === 0 || named.some((number) => own.includes(number)) ? 'remark' : 'differs';
}

/** "The 4455 fits" is said of another product unless the title holds that number. */
function labelOfFits(
  { words, link }: Saying,
  before: Saying | undefined,
  text: string,
  own: readonly string[],
): AnswerLabel {
  const lead = [...(link === 'none' ? (before?.words ?? []) : []), ...words];
  const subject = wordsBefore(lead, ({ kind }) => kind === 'fit').filter(({ kind }) => kind !== 'will');
  const isCode =
    subject.at(-1)?.key === numberKey &&
    !subject.some(isPlaceholder) &&
    !hasKind({ words: subject }, 'this', 'mine', 'yours', 'yes', 'to', 'have');
  return isCode && !codesOf(subject, text).some((number) => own.includes(number)) ? 'remark' : 'fits';
}

export function withCodesOfTitle(sayings: readonly Saying[], text: string, title = ''): Saying[] {
  const own = numbersIn(title);
  return sayings.map((saying, index) => {
    if (saying.label === 'differs') return { ...saying, label: labelOfDiffers(saying, text, own) };
    return saying.label === 'fits' && !saying.isTaught
      ? { ...saying, label: labelOfFits(saying, sayings[index - 1], text, own) }
      : saying;
  });
}
