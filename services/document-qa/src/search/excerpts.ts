import { textOf, type Sentence } from '../graph/document-graph.ts';
import { maxPassageLength, mayJoin } from '../graph/passages.ts';
import type { Source } from '../library/library.ts';
import type { Ranked } from './ranking.ts';

/** A stretch of a manual that is short enough to quote. */
export interface Excerpt {
  readonly source: Source;
  readonly quoted: readonly Sentence[];
  readonly best: Sentence;
  /** The candidate that `best` is of. */
  readonly candidate: Ranked;
}

interface Chance {
  readonly candidate: Ranked;
  /** That this sentence is the answer. */
  own: number;
  /** With what its neighbours lend it. */
  total: number;
}

/** Scores that are this far apart make one candidate e times as likely as another. */
const temperature = 2;
/** How much of a sentence's chance its neighbours get too. What is left of that halves with every `halvingLength`. */
const lentShare = { after: 0.3, before: 0.1 };
const halvingLength = 100;
/** How much of a label's chance passes to the sentence after it. */
const labelShare = 0.7;
const maxLabelLength = 90;

function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const sum = powers.reduce((total, power) => total + power, 0);
  return powers.map((power) => power / sum);
}

function lengthOf({ start, end }: Sentence): number {
  return end - start + 1;
}

function neighbour({ manual }: Source, sentence: Sentence, step: 1 | -1): Sentence | undefined {
  const next = manual.graph.sentences[sentence.position + step];
  return next && mayJoin(sentence, next) ? next : undefined;
}

/** A run-in heading or an FAQ's question: it matches well, but what answers is the sentence after it. */
function isLabel(sentence: Sentence): boolean {
  const [text, { kind }] = [textOf(sentence), sentence.paragraph];
  if (kind !== 'paragraph' && kind !== 'step') return false;
  return text.endsWith('?') || (text.length < maxLabelLength && !/[.!:。]\W*$/.test(text));
}

/** An answer often stands beside the sentence that matches the question, and more often after it than before. */
function chancesOf(ranked: readonly Ranked[]): Map<Sentence, Chance> {
  const chances = new Map<Sentence, Chance>();
  const add = (sentence: Sentence, candidate: Ranked, own: number, lent: number): void => {
    const chance = chances.get(sentence) ?? { candidate, own: 0, total: 0 };
    chances.set(sentence, {
      candidate: own > chance.own ? candidate : chance.candidate,
      own: chance.own + own,
      total: chance.total + own + lent,
    });
  };
  const spread = (sentence: Sentence, candidate: Ranked, chance: number): void => {
    add(sentence, candidate, chance, 0);
    for (const step of [1, -1] as const) {
      let rest = chance * (step > 0 ? lentShare.after : lentShare.before);
      let next = neighbour(candidate.source, sentence, step);
      for (let reach = 0; next && reach < maxPassageLength; next = neighbour(candidate.source, next, step)) {
        const lent = rest * (1 - 0.5 ** (lengthOf(next) / halvingLength));
        add(next, candidate, 0, lent);
        [rest, reach] = [rest - lent, reach + lengthOf(next)];
      }
    }
  };

  const shares = softmax(ranked.map(({ score }) => score / temperature));
  for (const [place, candidate] of ranked.entries()) {
    const within = softmax(candidate.sentences.map(({ score }) => score));
    for (const [at, { sentence }] of candidate.sentences.entries()) {
      const chance = (shares[place] ?? 0) * (within[at] ?? 0);
      const labelled = isLabel(sentence) && neighbour(candidate.source, sentence, 1);
      spread(sentence, candidate, labelled ? chance * (1 - labelShare) : chance);
      if (labelled) spread(labelled, candidate, chance * labelShare);
    }
  }
  return chances;
}

/** As many of the sentences from `first` on as can be quoted together. */
function stretchFrom(first: Sentence, source: Source, open: ReadonlyMap<Sentence, Chance>): Sentence[] {
  const stretch = [first];
  let length = lengthOf(first) - 1;
  for (let next = neighbour(source, first, 1); next && open.has(next); next = neighbour(source, next, 1)) {
    if ((length += lengthOf(next)) > maxPassageLength) break;
    stretch.push(next);
  }
  return stretch;
}

/**
 * The stretches most likely to hold the answer, best first and without overlap or repeats. They need not keep to the passages,
 * whose cuts were made before the question was known.
 */
export function* cutExcerpts(ranked: readonly Ranked[]): Generator<Excerpt> {
  const open = chancesOf(ranked);
  const stretchAt = (first: Sentence, source: Source) => {
    const quoted = stretchFrom(first, source, open);
    return { source, quoted, total: quoted.reduce((sum, sentence) => sum + (open.get(sentence)?.total ?? 0), 0) };
  };
  const stretches = new Map(
    open.entries().map(([first, { candidate }]) => [first, stretchAt(first, candidate.source)]),
  );
  const said = new Set<string>();
  while (stretches.size > 0) {
    const { source, quoted } = stretches.values().reduce((one, other) => (other.total > one.total ? other : one));
    const best = quoted.reduce((one, other) => ((open.get(other)?.own ?? 0) > (open.get(one)?.own ?? 0) ? other : one));
    const chance = open.get(best);
    if (chance && chance.own > 0 && !said.has(textOf(best))) {
      said.add(textOf(best));
      yield { source, quoted, best, candidate: chance.candidate };
    }
    for (const sentence of quoted) {
      open.delete(sentence);
      stretches.delete(sentence);
    }
    for (const [first, stretch] of stretches) {
      if (stretch.source === source && !stretch.quoted.every((sentence) => open.has(sentence)))
        stretches.set(first, stretchAt(first, source));
    }
  }
}
