import type { Meaning, NameIndex } from './name-index.ts';
import { tokenize, type Gap, type Token } from './tokens.ts';
import { isOrdinary, wordSet } from './words.ts';

/** The tokens from `from` up to `to` spell a name. */
export interface Match {
  readonly from: number;
  readonly to: number;
  readonly key: string;
  readonly meanings: readonly Meaning[];
}

const endsName: ReadonlySet<Gap> = new Set(['stop', 'comma', 'dash']);
/** As in "Town & Country", "ID. Buzz" and "e:Ny1". */
const mayBeInName = /^( ?& ?|\. |:)$/;
const oneLetterWords = wordSet('a e i o u y');

/**
 * Every name that begins at a token, longest first. `keys` are the tokens' keys, perhaps with typos mended.
 * `stem` is the start of a name that was left unsaid, as "iphone" is in "iPhone 13 or 14".
 */
export function matchesAt(
  names: NameIndex,
  tokens: readonly Token[],
  keys: readonly string[],
  from: number,
  stem = '',
): Match[] {
  const matches: Match[] = [];
  let key = stem;
  for (let to = from + 1; to <= tokens.length && key.length < names.longestKey; to++) {
    key += keys[to - 1];
    const found = names.get(key);
    if (found.length > 0) {
      const meanings = found
        .filter(
          ({ spelling }) =>
            (to === from + 1 && !stem && !isOnlyWord(key, spelling)) ||
            ((to > from + 1 || stem) && breaksAgree(spelling, tokens, keys, from, to, stem)),
        )
        .map(({ meaning }) => meaning);
      if (meanings.length > 0) matches.unshift({ from, to, key, meanings });
    }
    const next = tokens[to];
    if (!next || (endsName.has(next.gap) && !mayBeInName.test(next.before))) break;
  }
  return matches;
}

/** "Models" is no Model S. */
function isOnlyWord(key: string, spelling: string): boolean {
  return spelling.includes(' ') && isOrdinary(key);
}

/** People write "eco sport" and "hb 20", but "o mega" is no Omega, and "S10 e S20" holds no S10e. */
function breaksAgree(
  spelling: string,
  tokens: readonly Token[],
  keys: readonly string[],
  from: number,
  to: number,
  stem: string,
): boolean {
  const ownBreaks = new Map<number, Gap>();
  let offset = 0;
  for (const { key, gap } of tokenize(spelling)) {
    ownBreaks.set(offset, gap);
    offset += key.length;
  }
  offset = stem.length;
  if (!ownBreaks.has(offset)) return false;
  for (let at = from + 1; at < to; at++) {
    offset += keys[at - 1]?.length ?? 0;
    const [left, right, own] = [tokens[at - 1], tokens[at], ownBreaks.get(offset)];
    if (!left || !right) return false;
    // "G. Cherokee"
    const followsInitial = at === from + 1 && !stem && own === 'space' && /^\p{L}\. $/u.test(left.key + right.before);
    if ((right.gap === 'slash' || endsName.has(right.gap)) && own !== right.gap && !followsInitial) return false;
    if (own === undefined && [left, right].some(cannotBeHalfAWord)) return false;
    const goesOn = tokens[to] !== undefined && tokens[to].gap !== 'stop';
    const isLooseLetter = right.gap === 'space' && own !== 'space' && oneLetterWords.has(right.key);
    if (at === to - 1 && isLooseLetter && goesOn) return false;
  }
  return true;
}

function cannotBeHalfAWord({ key, isNumber }: Token): boolean {
  return isNumber || (key.length <= 3 && isOrdinary(key));
}
