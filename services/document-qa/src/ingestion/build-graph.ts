import type { TokenizedText } from '@answergraph/contracts/nlu/v1/text';
import { inBatches } from '@answergraph/database';
import type { Caller } from '@answergraph/service';
import { packToken, type DocumentGraph, type Word } from '../graph/document-graph.ts';
import { GraphBuilder, type PackedParagraph } from '../graph/graph-builder.ts';
import { lineOf } from '../graph/graph-store.ts';
import type { Block } from '../parsing/parsed-document.ts';
import type { Peers } from '../peers.ts';
import { pageAt } from './blocks.ts';
import type { HeadStart } from './head-start.ts';
import { chooseLanguages, cutStretches } from './languages.ts';

const charactersPerCall = 20_000;
const samplesPerCall = 100;

function* inCalls<Item extends { readonly block: Block }>(items: readonly Item[]): Generator<Item[]> {
  let call: Item[] = [];
  let length = 0;
  for (const item of items) {
    call.push(item);
    length += item.block.text.length + 1;
    if (length < charactersPerCall) continue;
    yield call;
    [call, length] = [[], 0];
  }
  if (call.length > 0) yield call;
}

function pack(block: Block, tokenized: TokenizedText, places: readonly number[]): Omit<PackedParagraph, 'parent'> {
  const sentences = [...inBatches(tokenized.sentences, 3)].flatMap(([start = 0, end = 0, tokenCount = 0]) => [
    start,
    end,
    pageAt(block, start) ?? 0,
    tokenCount,
  ]);
  const tokens = [...inBatches(tokenized.tokens, 2)].map(([word = 0, start = 0]) =>
    packToken(places[word] ?? 0, start),
  );
  const list = block.kind === 'heading' ? null : (block.group ?? null);
  return {
    kind: block.kind,
    list,
    text: block.text,
    sentences: new Uint32Array(sentences),
    tokens: new Uint32Array(tokens),
  };
}

/** Has nlu cut a file's blocks into sentences and tokens, and nests them under their headings. */
export async function buildGraph(
  nlu: Peers['text'],
  { caller, signal }: { readonly caller: Caller; readonly signal: AbortSignal },
  blocks: readonly Block[],
  headStart?: HeadStart,
): Promise<{ graph: DocumentGraph; languages: string[] }> {
  const stretches = cutStretches(blocks);
  const detected: string[] = [];
  for (const some of inBatches(stretches, samplesPerCall)) {
    const texts = some.map(({ sample }) => sample);
    detected.push(...(await nlu.detectLanguages(caller, { texts }, { signal })).languages);
  }
  const languages = chooseLanguages(stretches, detected);
  const items = stretches.flatMap((stretch, index) => {
    const language = languages.find((known) => known === detected[index]) ?? languages[0];
    return stretch.blocks.map((block) => ({ block, language }));
  });

  const builder = new GraphBuilder();
  const words: Word[] = [];
  const placeOf = new Map<string, number>();
  const openHeadings: { level: number; position: number }[] = [];
  let position = 0;
  for (const call of inCalls(items)) {
    headStart?.offer(builder.soFar, languages);
    const texts = call.map(({ block: { text, kind }, language }) => ({
      text,
      language,
      oneSentence: kind === 'heading' || kind === 'row' || kind === 'code',
    }));
    const response = await nlu.tokenizeTexts(caller, { texts }, { signal });
    const places = response.words.map((word) => {
      const line = lineOf(word);
      const place = placeOf.get(line) ?? words.push(word) - 1;
      placeOf.set(line, place);
      return place;
    });
    for (const [index, { block }] of call.entries()) {
      const level = block.kind === 'heading' ? block.level : Infinity;
      while ((openHeadings.at(-1)?.level ?? 0) >= level) openHeadings.pop();
      const tokenized = response.texts[index] ?? { sentences: [], tokens: [] };
      builder.add({ parent: openHeadings.at(-1)?.position ?? null, ...pack(block, tokenized, places) });
      if (block.kind === 'heading') openHeadings.push({ level, position });
      position++;
    }
  }
  return { graph: builder.finish(words), languages };
}
