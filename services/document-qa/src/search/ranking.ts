import type { Sentence } from '../graph/document-graph.ts';
import { contextOf, partsOf } from '../graph/passages.ts';
import type { Source } from '../library/library.ts';
import type { Family } from '../vectors/families.ts';
import type { Candidate } from './candidates.ts';
import { familyFor } from './models.ts';
import type { Search } from './search.ts';
import { sentenceWeights } from './weights.ts';

export interface Ranked extends Candidate {
  /** The ranker's; undefined if it did not read this candidate. */
  readonly logit: number | undefined;
  readonly score: number;
}

export interface Ranking {
  readonly family: Family;
  /** Best first. */
  readonly ranked: readonly Ranked[];
}

type Read = (texts: readonly { source: Source; sentences: readonly Sentence[] }[]) => Promise<number[]>;

const alwaysRead = 2;
const mostRead = 8;
/** An unread candidate is hoped to get this logit, or to beat the leader's by this much. */
const hopedLogit = 5;
const hopedLead = 2;
const closeScores = 2;

function byScore(one: { score: number }, other: { score: number }): number {
  return other.score - one.score;
}

/** Of a list that is best first, the best, and the second if it is close. */
function closeToBest<Item extends { readonly score: number }>(items: readonly Item[]): Item[] {
  return items.slice(0, 2).filter(({ score }) => score > (items[0]?.score ?? 0) - closeScores);
}

function readerOf({ question, models, named }: Search, family: Family): Read {
  const textOf = (source: Source, [first, ...others]: readonly Sentence[]): string => {
    if (!first) return '';
    // A question that names the product would otherwise go to whichever passage happens to repeat the name.
    const { title } = source.document;
    const isTitled = named.get(source)?.isSure && !contextOf(first).includes(title);
    return [isTitled ? `${title} >` : '', ...partsOf({ sentences: [first, ...others] })].join(' ').trim();
  };
  return (texts) =>
    models.rank(
      family,
      question.text,
      texts.map(({ source, sentences }) => textOf(source, sentences)),
    );
}

async function rankSome(read: Read, candidates: readonly Candidate[]): Promise<Ranked[]> {
  const logits = await read(
    candidates.map(({ source, sentences }) => ({ source, sentences: sentences.map(({ sentence }) => sentence) })),
  );
  return candidates.map((candidate, at) => ({
    ...candidate,
    logit: logits[at],
    score: candidate.prior + (logits[at] ?? 0),
  }));
}

/** Has the ranker choose between a passage's two likeliest sentences, in those passages where that matters. */
async function rankSentences(read: Read, ranked: readonly Ranked[]): Promise<Ranked[]> {
  const contenders = closeToBest(ranked).flatMap(({ source, sentences }) => {
    const pair = closeToBest(sentences.toSorted(byScore));
    return pair.length < 2 ? [] : pair.map(({ sentence }) => ({ source, sentences: [sentence] }));
  });
  const logits = await read(contenders);
  const logitOf = new Map(contenders.map(({ sentences: [sentence] }, at) => [sentence, logits[at]]));
  return ranked.map((passage) => {
    const own = passage.sentences.flatMap(({ sentence }) => logitOf.get(sentence) ?? []);
    if (own.length === 0) return passage;
    const sentences = passage.sentences.map(({ sentence, score }) => ({
      sentence,
      score: score + sentenceWeights.ranker * (logitOf.get(sentence) ?? Math.min(...own)),
    }));
    return { ...passage, sentences };
  });
}

/**
 * Has one ranker read the first candidates, which come best first, and then only those that could still overtake the
 * leader. The ranker is nearly all of a question's cost.
 */
export async function rank(search: Search, candidates: readonly Candidate[]): Promise<Ranking> {
  const shortlist = candidates.slice(0, mostRead);
  const isEnglish = shortlist.every(({ source }) => familyFor(search.question, source) === 'FAMILY_ENGLISH');
  const family = isEnglish ? 'FAMILY_ENGLISH' : 'FAMILY_MULTILINGUAL';
  const read = readerOf(search, family);

  const first = await rankSome(read, shortlist.slice(0, alwaysRead));
  const { score = 0, logit = 0 } = first.toSorted(byScore)[0] ?? {};
  const hope = Math.max(logit + hopedLead, hopedLogit);
  const rivals = shortlist.slice(alwaysRead).filter(({ prior }) => prior + hope > score);
  const ranked = await rankSentences(read, [...first, ...(await rankSome(read, rivals))].sort(byScore));

  const guess = Math.min(...ranked.map((passage) => passage.logit ?? 0)) - 1;
  const unread = candidates
    .slice(ranked.length)
    .map((rest) => ({ ...rest, logit: undefined, score: rest.prior + guess }));
  return { family, ranked: [...ranked, ...unread].sort(byScore) };
}
