import { headingsAbove, textOf, type DocumentGraph, type Paragraph, type Sentence } from './document-graph.ts';

/** Neighbouring sentences of one section: what is indexed and ranked. */
export interface Passage {
  readonly position: number;
  readonly sentences: readonly [Sentence, ...Sentence[]];
}

export const maxPassageLength = 500;

/** A row stands alone, since it carries its column names and the next row is about something else. */
export function mayJoin({ paragraph: before }: Sentence, { paragraph: after }: Sentence): boolean {
  const standsAlone = ({ kind }: Paragraph): boolean => kind === 'row' || kind === 'heading';
  return before === after || (before.parent === after.parent && !standsAlone(before) && !standsAlone(after));
}

/** What a cut between two sentences costs, counted in passages. */
function costOfCut(before: Sentence, after: Sentence): number {
  if (before.paragraph === after.paragraph) return 0.5;
  const isInList = after.paragraph.list !== undefined;
  return isInList || !/[.!?]\W*$/.test(textOf(before)) ? 0.3 : 0;
}

/** The cheapest way to cut a run of sentences: few passages, of even length, that end where paragraphs and lists do. */
function cutRun(run: readonly Sentence[]): Sentence[][] {
  const best = [{ cost: 0, start: 0 }];
  for (const [last, lastSentence] of run.entries()) {
    const next = run[last + 1];
    const ownCost = 1 + (next ? costOfCut(lastSentence, next) : 0);
    let choice = { cost: Infinity, start: last };
    for (let start = last, length = -1; start >= 0; start--) {
      length += (run[start]?.end ?? 0) - (run[start]?.start ?? 0) + 1;
      if (length > maxPassageLength && start < last) break;
      const cost = (best[start]?.cost ?? 0) + ownCost + 0.5 * (length / maxPassageLength) ** 2;
      if (cost < choice.cost) choice = { cost, start };
    }
    best.push(choice);
  }
  const passages: Sentence[][] = [];
  for (let end = run.length; end > 0; end = best[end]?.start ?? 0) passages.push(run.slice(best[end]?.start, end));
  return passages.reverse();
}

/** Stored vectors follow this cut by position, so a change to it needs a migration that has them made again. */
export function cutPassages({ paragraphs, sentences }: Pick<DocumentGraph, 'paragraphs' | 'sentences'>): Passage[] {
  const runs: Sentence[][] = [];
  for (const sentence of sentences) {
    // A heading is read with what it contains; one that contains nothing would otherwise be lost.
    if (paragraphs[sentence.paragraph.position + 1]?.parent === sentence.paragraph) continue;
    const run = runs.at(-1);
    const before = run?.at(-1);
    if (run && before && mayJoin(before, sentence)) run.push(sentence);
    else runs.push([sentence]);
  }
  return runs.flatMap(cutRun).map((cut, position) => ({ position, sentences: cut as [Sentence, ...Sentence[]] }));
}

/** What the models are told of a sentence's place: its two innermost headings. */
export function contextOf({ paragraph }: Sentence): string {
  const headings = headingsAbove(paragraph).slice(-2);
  return headings.length > 0 ? `${headings.map(({ text }) => text).join(' > ')}.` : '';
}

/** A passage as the models read it: its context, then its sentences. */
export function partsOf({ sentences }: Pick<Passage, 'sentences'>): string[] {
  return [contextOf(sentences[0]), ...sentences.map(textOf)];
}

/** Undefined for a heading that contains something. */
export function passageOf(passages: readonly Passage[], sentence: Sentence): Passage | undefined {
  let [low, high] = [0, passages.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((passages[middle]?.sentences[0].position ?? 0) <= sentence.position) low = middle;
    else high = middle - 1;
  }
  return passages[low]?.sentences.includes(sentence) ? passages[low] : undefined;
}
