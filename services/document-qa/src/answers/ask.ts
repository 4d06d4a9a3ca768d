import { counter, type Caller } from '@answergraph/service';
import { partsOf } from '../graph/passages.ts';
import type { ModelWatch } from '../ingestion/model-watch.ts';
import type { Library } from '../library/library.ts';
import type { Peers } from '../peers.ts';
import { languagesOf, toQuestion } from '../question/question.ts';
import { BestPassages, fingerprintOf, type Scored } from '../search/best-passages.ts';
import { comparable, nearestPassages } from '../search/by-meaning.ts';
import { scoreWords } from '../search/by-words.ts';
import { familyFor, modelsFor } from '../search/models.ts';
import { cosine } from '../vectors/quantize.ts';
import type { Answer } from './answer.ts';

export const maxAnswers = 50;

export interface AskRequest {
  readonly question: string;
  readonly sku: string | undefined;
  readonly documentKeys: readonly string[] | undefined;
  readonly first: number;
  readonly includeUncertain: boolean;
  readonly strategy: 'HYBRID' | 'RELAXATION';
}

export type Ask = (caller: Caller, request: AskRequest) => Promise<{ isAnswered: boolean; answers: Answer[] }>;

const countAsk = counter('asks', 'Questions to the manuals, by outcome.', 'outcome');

export function createAsk(library: Library, peers: Peers, modelWatch: ModelWatch): Ask {
  const search = createSearch(library, peers, modelWatch);
  return async (caller, request) => {
    const result = await search(caller, request);
    countAsk(result.isAnswered ? 'ANSWERED' : 'NO_ANSWER');
    return result;
  };
}

function createSearch(library: Library, peers: Peers, modelWatch: ModelWatch): Ask {
  return async (caller, request) => {
    const scope = await library.open(caller.storeId, request.sku, request.documentKeys);
    if (scope.sources.length === 0) return { isAnswered: false, answers: [] };
    const text = request.question;
    const question = toQuestion(
      text,
      await peers.text.tokenizeQuestion(caller, { text, languages: languagesOf(scope) }),
      scope,
    );
    const models = modelsFor(peers, caller);
    const groups = Map.groupBy(scope.sources, (source) => familyFor(question, source));
    const vectors = await Promise.all(groups.keys().map((family) => models.embed(family, text)));
    const wordScores = scoreWords(scope, question.terms);
    const byWords = new BestPassages(50);
    for (const [source, scores] of wordScores)
      scores.forEach((score, position) => byWords.offer(source, position, score));
    const found = [
      ...byWords.best(),
      ...vectors.flatMap((asked) => nearestPassages(groups.get(asked.family) ?? [], asked, 50)),
    ];
    const top = byWords.best()[0]?.score || 1;
    const similarity = ({ source }: Scored, kind: 'passages' | 'sentences', row: number): number => {
      const asked = vectors.find(({ family }) => family === familyFor(question, source));
      const index = asked && comparable(source, asked);
      if (!index) modelWatch.suspect();
      return index ? cosine(asked.vector, index[kind], row) : 0;
    };
    const fused = [...new Map(found.map((place) => [fingerprintOf(place), place])).values()]
      .map((place) => {
        const words = (wordScores.get(place.source)?.[place.passage.position] ?? 0) / top;
        return { ...place, score: words + 2 * similarity(place, 'passages', place.passage.position) };
      })
      .sort((one, other) => other.score - one.score)
      .slice(0, 6);
    const family = groups.has('FAMILY_MULTILINGUAL') ? 'FAMILY_MULTILINGUAL' : 'FAMILY_ENGLISH';
    const logits = await models.rank(
      family,
      text,
      fused.map(({ passage }) => partsOf(passage).join(' ')),
    );
    const answers = fused
      .map((place, index) => ({ ...place, logit: logits[index] ?? 0 }))
      .sort((one, other) => other.logit + 5 * other.score - (one.logit + 5 * one.score))
      .map((place): Answer => {
        const quoted = place.passage.sentences;
        const best = quoted.reduce((one, other) =>
          similarity(place, 'sentences', other.position) > similarity(place, 'sentences', one.position) ? other : one,
        );
        const confidence = 1 / (1 + Math.exp(-place.logit / 3));
        const accepted = confidence >= scope.shelf.settings.minConfidence;
        return { question, scope, source: place.source, best, quoted, confidence, accepted };
      });
    return {
      isAnswered: answers.some(({ accepted }) => accepted),
      answers: answers.filter(({ accepted }) => accepted || request.includeUncertain).slice(0, request.first),
    };
  };
}
