import type { Aside, ItemMention } from '@answergraph/domains';
import { isPlaceholder, type Word } from '../wording/words.ts';
import type { Clause } from './clauses.ts';

const openers = new Set(['with', 'without', 'that']);
const ownKinds = new Set(['', 'the', 'of', 'to', 'and', 'era', 'variety', 'shape', 'owned', 'have', 'with', 'without']);
/** "Without an adapter" and "with no problems" are said of the fit, not of the item. */
const ofTheFit = new Set(['alter', 'problem', 'need', 'install', 'yes', 'well', 'know', 'shop', 'this']);
const mostWords = 7;

/** The words that go on from an item's names to say which one it is: "with the tow package", "modelo novo". */
function qualifierAfter(item: ItemMention, clauses: readonly Clause<string>[]): readonly Word[] {
  const following = clauses.flatMap(({ words }) => words).filter(({ start }) => start >= item.end);
  const [opener] = following;
  if (!opener || opener.gap === 'stop' || opener.start > item.end + 3) return [];
  const adjective = following.slice(0, opener.kind === 'owned' ? 2 : 1);
  if (['era', 'variety'].includes(adjective.at(-1)?.kind ?? '')) return adjective;
  if (!openers.has(opener.kind)) return [];
  const end = clauses.find((clause) => clause.end >= opener.end)?.end ?? 0;
  const phrase = following.filter((word) => word.end <= end).slice(0, mostWords);
  const stop = phrase.findIndex(({ kind }, at) => at > 0 && !ownKinds.has(kind) && !(at === 1 && kind === 'not'));
  if (ofTheFit.has(phrase[stop]?.kind ?? '') && stop <= 3 && phrase.slice(1, stop).every(({ kind }) => kind !== ''))
    return [];
  const words = stop < 0 ? phrase : phrase.slice(0, stop);
  const last = words.findLastIndex(
    (word) => !isPlaceholder(word) && ['', 'era', 'variety', 'shape'].includes(word.kind),
  );
  return words.slice(0, last + 1);
}

/** A yes to "a Sandero without fog lights" is about such a Sandero, so what was not understood stays with the item. */
export function withQualifiers(
  items: readonly ItemMention[],
  clauses: readonly Clause<string>[],
  text: string,
): ItemMention[] {
  return items.map((item) => {
    const words = qualifierAfter(item, clauses);
    return words.length === 0
      ? item
      : { ...item, unread: [...item.unread, text.slice(words[0]?.start, words.at(-1)?.end)] };
  });
}

/** A yes to "a Gol that is not the 1.0" holds neither for the 1.0 nor for every Gol. */
export function withDeniedVersions(items: ItemMention[], asides: readonly Aside[], text: string): ItemMention[] {
  const denied = asides.filter(({ kind }) => kind === 'denied-version').map(({ start, end }) => text.slice(start, end));
  return items.map((item) => ({ ...item, unread: [...item.unread, ...denied] }));
}
