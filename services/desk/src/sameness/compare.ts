import { isSameTerm, type Term } from './terms.ts';
import { wordingOf, type Wording } from './wording.ts';

/** Two questions that nothing known tells apart. */
export interface Likeness {
  /** The terms that only one of them has. Unless both lists are empty, the vectors must decide. */
  readonly gap: readonly [readonly Term[], readonly Term[]];
  /** "Is it quiet?" and "Is it noisy?": a yes to one is a no to the other. */
  readonly isReversed: boolean;
}

const identical: Likeness = { gap: [[], []], isReversed: false };
const maxGap = 2;

/** Undefined when the questions differ: in a number, a code, a negation, or anything that the lexicon knows. */
export function compare(one: Wording, other: Wording, productTitle = ''): Likeness | undefined {
  if (one.plain === other.plain) return identical;
  const found = align(one, other, productTitle);
  return found && haveOneRelation(one, other, found.shared) && isBridgeable(found.gap, found.shared)
    ? found
    : undefined;
}

/** Undefined when no evidence could make the questions one: they differ in a number, a code, a negation or a direction. */
export function align(one: Wording, other: Wording, productTitle = ''): (Likeness & { shared: Term[] }) | undefined {
  if (one.language !== other.language || numbersOf(one) !== numbersOf(other)) return undefined;
  const twinOf = (term: Term, { terms }: Wording): Term | undefined => terms.find((twin) => isSameTerm(term, twin));
  const shared = one.terms.filter((term) => twinOf(term, other));
  const left = one.terms.filter((term) => !twinOf(term, other));
  const right = other.terms.filter((term) => !twinOf(term, one));
  if ([...left, ...right].some((term) => term.isNegated) || isTurnedRound(one, other)) return undefined;

  const named = namesOfProduct(productTitle, one.language);
  const roleOf = (term: Term): Term['role'] => term.role ?? (named.has(term.key) ? 'product' : undefined);
  // Either may leave out a unit or the product's name, but not put another in its place.
  if (left.some((term) => roleOf(term) && right.some((rival) => roleOf(rival) === roleOf(term)))) return undefined;
  const gap = [left.filter((term) => !roleOf(term)), right.filter((term) => !roleOf(term))] as const;
  if (gap.flat().some(({ kind }) => kind === 'code')) return undefined;
  return { gap, shared, isReversed: shared.some((term) => twinOf(term, other)?.isOpposite !== term.isOpposite) };
}

function numbersOf({ terms }: Wording): string {
  return terms.flatMap(({ kind, key }) => (kind === 'number' ? key : [])).join(' ');
}

/** The nouns of a title, up to where it starts to list what comes with the product or what it is for. */
function namesOfProduct(title: string, language: string): Set<string> {
  const [head = ''] = title.split(/\s(?:with|for|com|con|para|per|c\/|w\/|\+)\s|[,(]/i);
  const terms = [language, 'en'].flatMap((code) => wordingOf(head, code).terms);
  return new Set(terms.flatMap(({ kind, key }) => (kind === 'property' || kind === 'number' ? [] : key)));
}

/** Coming with a battery is not using one, though having Bluetooth is. */
function haveOneRelation(one: Wording, other: Wording, shared: readonly Term[]): boolean {
  const pair = [one.relation, other.relation].sort().join(' ');
  if (!one.relation || !other.relation || one.relation === other.relation || pair === 'have include') return true;
  if (shared.every(({ kind }) => kind === 'property') || (one.isOpen && other.isOpen)) return true;
  const isSupply = shared.some(({ key, kind }) => kind === 'word' || supplies.test(key));
  return pair === 'have use' ? !isSupply : pair === 'need use' && shared.some(({ key }) => supplies.test(key));
}

const supplies = /^@(?:battery|bulb|filter|ink|toner|oil|gas|bag|charger|adapter|memoryCard|sim)$/;

/** "HDMI to VGA" and "VGA to HDMI". */
function isTurnedRound(one: Wording, other: Wording): boolean {
  const directions = ({ terms }: Wording): string[][] =>
    terms.flatMap((term, at) => {
      const from = terms[at - 1];
      return from && term.follows === 'to' && ![from.kind, term.kind].includes('property')
        ? [[from.key, term.key]]
        : [];
    });
  return directions(one).some(([from, to]) => directions(other).some((way) => way[0] === to && way[1] === from));
}

/** Vectors put "charger" beside "cable" and "left" beside "right", so they judge only words that the lexicon lacks. */
function isBridgeable([left, right]: Likeness['gap'], shared: readonly Term[]): boolean {
  const all = [...left, ...right];
  if (left.length > maxGap || right.length > maxGap) return false;
  if (left.length === 0 || right.length === 0) return shared.length > 0 && all.every(({ kind }) => kind === 'word');
  const areAllNew = (terms: readonly Term[]): boolean => terms.every(({ kind }) => kind === 'word');
  return (areAllNew(left) || areAllNew(right)) && !left.some((term) => right.some((rival) => deny(term, rival)));
}

/** "Scented" and "unscented", "alcoholic" and "nonalcoholic". */
function deny(one: Term, other: Term): boolean {
  const affixes = /^(?:un|non|in|im|des|dis|de|anti|ex|a)|less$/;
  return [one, other].some((term, at) => {
    const bare = term.text.replace(affixes, '');
    return bare !== term.text && (at === 0 ? other : one).text.includes(bare.slice(0, 5));
  });
}
