import { hasKind } from '../reading/clauses.ts';
import { numberKey } from '../wording/words.ts';
import type { Saying } from './sayings.ts';

function numbersIn(text: string): string[] {
  return text.match(/\d+/g) ?? [];
}

/** "Your printer takes the 63" is a no under the title of a 64, a yes under that of a 63, and nothing without a code. */
export function withCodeOfTitle(saying: Saying, text: string, title = ''): Saying {
  if (saying.label !== 'differs' || hasKind(saying, 'different', 'another', 'not', 'era')) return saying;
  const named = saying.words
    .filter(({ key }) => key === numberKey)
    .flatMap(({ start, end }) => numbersIn(text.slice(start, end)));
  if (named.length === 0) return saying;
  const own = numbersIn(title);
  if (named.every((number) => own.includes(number))) return { ...saying, label: 'same' };
  return own.length === 0 || named.some((number) => own.includes(number)) ? { ...saying, label: 'remark' } : saying;
}
