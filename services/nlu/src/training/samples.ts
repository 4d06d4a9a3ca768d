import { clauseFeatures, gapFeatures, unknownKey, type Term } from '../classifier/features.ts';
import type { Side } from '../classifier/models.ts';
import { isPlaceholder, numberKey } from '../wording/words.ts';
import type { LabelledClause } from './clauses.ts';
import type { Fitted, Sample } from './fit.ts';
import { Random } from './random.ts';

const variations = 8;
const runOnsPerClause = 4;
const unknownWord: Term = { key: unknownKey, kind: '' };
/** Clauses that a word more would turn into something else. */
const bare = new Set(['agrees', 'denies', 'item', 'owns']);

const neutralKinds = new Set(['', 'the', 'of', 'to', 'and', 'owned', 'shape']);
const harmless = new Set(['remark', 'courtesy', 'shop']);

/** A clause that changes nothing when it is left stuck to the end of another. */
function isAside({ label, terms }: LabelledClause): boolean {
  const isWeighty = (term: Term): boolean =>
    isPlaceholder(term) || ['not', 'if', 'only', 'fit', 'need'].includes(term.kind);
  return harmless.has(label) && terms.length <= 4 && !terms.some(isWeighty);
}

/** The clause as someone else might put it: naming the product, or with a word that training never saw. */
function vary({ terms, label }: LabelledClause, random: Random): Term[] {
  const varied = terms.flatMap((term) => {
    if (term.kind === '' && random.next() < (harmless.has(label) || label === 'other' ? 0.4 : 0.1))
      return [unknownWord];
    const takesNoun = term.kind === 'this' || term.kind === 'yours' || isPlaceholder(term);
    return takesNoun && !bare.has(label) && random.next() < 0.25 ? [term, unknownWord] : [term];
  });
  if (varied.length > 2 && !bare.has(label) && random.next() < 0.25)
    varied.splice(random.below(varied.length + 1), 0, unknownWord);
  return varied;
}

/** With `seen`, the clause as that model would meet it: words that it never saw are unknown. */
export function plainSample(
  { terms, language, asks, label }: LabelledClause,
  labels: readonly string[],
  seen?: Fitted,
): Sample {
  const knows = (key: string): boolean => seen?.rows.has(`${language} ${key}`) ?? true;
  return { features: clauseFeatures(terms, language, asks, knows), label: labels.indexOf(label) };
}

export function clauseSamples(clauses: readonly LabelledClause[], labels: readonly string[]): Sample[] {
  const random = new Random();
  const asides = Map.groupBy(clauses.filter(isAside), ({ language }) => language);
  const runOn = (clause: LabelledClause): Sample[] => {
    if (bare.has(clause.label) || harmless.has(clause.label) || random.next() < 0.2) return [];
    return [
      plainSample(
        { ...clause, terms: [...clause.terms, ...random.pick(asides.get(clause.language) ?? []).terms] },
        labels,
      ),
    ];
  };
  // Most of what the classifier has never seen is beside the point: a size, a colour, a signature.
  const filler = (clause: LabelledClause): Sample[] => {
    const terms = clause.terms
      .filter(({ kind }) => neutralKinds.has(kind))
      .map((term) => (term.kind === '' && term.key !== numberKey ? unknownWord : term));
    return terms.some(({ kind }) => kind === '') && random.next() < 0.5
      ? [plainSample({ ...clause, terms, label: 'remark', asks: false }, labels)]
      : [];
  };
  return clauses.flatMap((clause) => [
    plainSample(clause, labels),
    ...filler(clause),
    ...runOn(clause),
    ...Array.from({ length: variations }, () =>
      plainSample({ ...clause, terms: vary(clause, random), asks: clause.asks && random.next() < 0.6 }, labels),
    ),
  ]);
}

/** Two clauses that would read as one if nothing stood between them: "não" and "serve". */
function wouldMerge(left: LabelledClause, right: LabelledClause, side: Side): boolean {
  const [last, first] = [left.terms.at(-1), right.terms[0]];
  if (side === 'questions') return right.label === 'owns' && (isPlaceholder(first) || first?.kind === 'to');
  if (right.label === 'item' && first?.kind !== 'mine') return true;
  if (left.label === 'item' && left.terms.length < 3) return true;
  return last?.kind === 'not' && ['fits', 'same', 'needs', 'likely'].includes(right.label) && first?.kind !== 'this';
}

/** Clauses run together without punctuation, as people type them, teach where one ends. */
export function gapSamples(clauses: readonly LabelledClause[], side: Side): Sample[] {
  const random = new Random();
  const byLanguage = Map.groupBy(clauses, ({ language }) => language);
  return clauses.flatMap((left) =>
    Array.from({ length: runOnsPerClause }, (_, round) => {
      const right = random.pick(byLanguage.get(left.language) ?? []);
      const first = round % 2 === 0 ? left.terms : vary(left, random);
      const terms = round === 0 || wouldMerge(left, right, side) ? first : [...first, ...right.terms];
      return terms.slice(1, first.length + 2).map((__, index) => ({
        features: gapFeatures(terms, index + 1, left.language),
        label: Number(index + 1 === first.length),
      }));
    }).flat(),
  );
}
