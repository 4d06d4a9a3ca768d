import { inBatches } from '@answergraph/database';
import type { Caller } from '@answergraph/service';
import type { DocumentGraph } from '../graph/document-graph.ts';
import { cutPassages } from '../graph/passages.ts';
import type { Peers } from '../peers.ts';
import { familiesOf } from '../vectors/families.ts';
import { embedTexts, toPassageText, type Embedded } from './embed-texts.ts';

/** Bounds the vectors that wait in memory for their edition. */
const maxSentences = 20_000;
/** Few, since the ingestion waits for the last call to end. */
const passagesPerCall = 16;

/** Has the vector model read a new manual's first sections while nlu still cuts the rest, on a core that would idle. */
export class HeadStart {
  readonly #peers: Peers;
  readonly #run: { readonly caller: Caller; readonly signal: AbortSignal };
  readonly #embedded: Embedded[] = [];
  #offered = 0;
  #calls = Promise.resolve();
  #isOver = false;

  constructor(peers: Peers, run: { readonly caller: Caller; readonly signal: AbortSignal }) {
    this.#peers = peers;
    this.#run = run;
  }

  /** Takes the sections before the last heading, which alone are sure to be whole. */
  offer(
    { paragraphs, sentences }: Pick<DocumentGraph, 'paragraphs' | 'sentences'>,
    languages: readonly string[],
  ): void {
    if (sentences.length > maxSentences) return;
    const end = paragraphs.findLast(({ kind }) => kind === 'heading')?.firstSentence ?? 0;
    const texts = cutPassages({ paragraphs, sentences: sentences.slice(this.#offered, end) }).map(toPassageText);
    this.#offered = end;
    const [family] = familiesOf(languages, false);
    for (const some of inBatches(texts, passagesPerCall)) {
      this.#calls = this.#calls
        .then(async () => {
          if (!this.#isOver) this.#embedded.push(await embedTexts(this.#peers, this.#run, family, some));
        })
        // The model may still be downloading. The ingestion proper waits for it, and reports what is wrong.
        .catch(() => void (this.#isOver = true));
    }
  }

  async finish(): Promise<Embedded[]> {
    this.#isOver = true;
    await this.#calls;
    return this.#embedded;
  }
}
