import { isSameTerm, type Term } from './terms.ts';
import { wordingOf, type Wording } from './wording.ts';
import { fold } from './words.ts';

/** Two questions that nothing known tells apart. */
export interface Likeness {
  /** The terms that only one of them has. Unless both lists are empty, the vectors must decide. */
  readonly gap: readonly [readonly Term[], readonly Term[]];
  /** "Is it quiet?" and "Is it noisy?": a yes to one is a no to the other. */
  readonly isReversed: boolean;
}

const identical: Likeness = { gap: [[], []], isReversed: false };
const maxAdded = 2;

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
  const isReversed = shared.some((term) => twinOf(term, other)?.isOpposite !== term.isOpposite);
  // Beside a noun an opposite names another thing: the long cable and the short one.
  if (isReversed && shared.some((term) => term.kind !== 'property' && !roleOf(term))) return undefined;
  return one.joins && other.joins && one.joins !== other.joins ? undefined : { gap, shared, isReversed };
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
  const pair = [one.relation ?? '', other.relation ?? ''].sort().join(' ');
  if (one.relation === other.relation || pair === 'have include' || (one.isOpen && other.isOpen)) return true;
  const isSupply = shared.some(({ key }) => supplies.test(key));
  if (pair.includes('need')) return pair === 'need use' && isSupply;
  if (!one.relation || !other.relation || shared.every(({ kind }) => kind === 'property')) return true;
  return pair === 'have use' && !isSupply;
}

const supplies = /^@(?:battery|bulb|filter|ink|toner|oil|gas|bag|charger|adapter|memoryCard|sim)$/;

/** "HDMI to VGA" and "VGA to HDMI"; "the phone charges the watch" and "the watch charges the phone". */
function isTurnedRound(one: Wording, other: Wording): boolean {
  const directions = ({ terms }: Wording): string[][] =>
    terms.flatMap((term, at) => {
      const isObject = term.follows !== 'to' && terms[at - 1]?.kind === 'property';
      const from = isObject ? terms[at - 2] : term.follows === 'to' ? terms[at - 1] : undefined;
      return from && ![from.kind, term.kind].includes('property') ? [[from.key, term.key]] : [];
    });
  return directions(one).some(([from, to]) => directions(other).some((way) => way[0] === to && way[1] === from));
}

/**
 * Vectors put "charger" beside "cable" and "raise" beside "lower", closer than most synonyms. So they judge only a word
 * that is added, or two forms of one word, and only words that the lexicon lacks.
 */
function isBridgeable([left, right]: Likeness['gap'], shared: readonly Term[]): boolean {
  const [[one], [other], all] = [left, right, [...left, ...right]];
  if (!one || !other) return shared.length > 0 && all.length <= maxAdded && all.every(({ kind }) => kind === 'word');
  const [shorter = '', longer = ''] = all.map(({ text }) => fold(text)).sort((a, b) => a.length - b.length);
  const areOfOneRoot = longer.startsWith(shorter.slice(0, Math.max(4, shorter.length - 2))) && !longer.endsWith('less');
  return all.length === 2 && areOfOneRoot && all.some(({ kind }) => kind === 'word');
}
