import { counter, type Caller } from '@answergraph/service';
import type { ModelWatch } from '../ingestion/model-watch.ts';
import type { Library } from '../library/library.ts';
import type { Peers } from '../peers.ts';
import { readQuestion } from '../question/read-question.ts';
import { isLikely, searchHybrid } from '../search/findings.ts';
import { modelsFor } from '../search/models.ts';
import { searchByRelaxation } from '../search/relaxation.ts';
import { hasOutdatedVectors, startSearch } from '../search/search.ts';
import type { TierCandidates } from '../search/tier-candidates.ts';
import type { Answer } from './answer.ts';
import { keepNamingItem } from './fit.ts';

export const maxAnswers = 50;

interface AskRequest {
  readonly question: string;
  readonly sku: string | undefined;
  readonly documentKeys: readonly string[] | undefined;
  readonly first: number;
  readonly includeUncertain: boolean;
  readonly strategy: 'HYBRID' | 'RELAXATION';
}

export type Ask = (caller: Caller, request: AskRequest) => Promise<{ isAnswered: boolean; answers: Answer[] }>;

const countAsk = counter('asks', 'Questions to the manuals, by outcome.', 'outcome');

/** The outcome is judged on at least so many, however few are listed. */
const leastJudged = 10;

export function createAsk(library: Library, peers: Peers, modelWatch: ModelWatch, tierCandidates: TierCandidates): Ask {
  async function findAnswers(caller: Caller, request: AskRequest): Promise<Answer[]> {
    const scope = await library.open(caller.storeId, request.sku, request.documentKeys);
    if (scope.sources.length === 0) return [];
    const question = await readQuestion(peers.text, caller, request.question, scope);
    const search = await startSearch(question, scope, modelsFor(peers, caller));
    if (hasOutdatedVectors(search)) modelWatch.suspect();
    const wanted = Math.max(request.first, leastJudged);
    // nlu reads the question while the ranker works.
    const [findings, { reading }] = await Promise.all([
      request.strategy === 'HYBRID' ? searchHybrid(search, wanted) : searchByRelaxation(search, wanted, tierCandidates),
      peers.reading.readQuestion(caller, { text: request.question }),
    ]);
    const likely = findings.filter((finding) => isLikely(search, finding));
    const accepted = await keepNamingItem(peers.reading, caller, question, reading, likely);
    let ceiling = 1;
    return [...new Set([...accepted, ...findings])].map((finding): Answer => {
      const { source, best, quoted } = finding;
      const isAccepted = accepted.includes(finding);
      const isAboutAnotherItem = !isAccepted && likely.includes(finding);
      const confidence = (ceiling = Math.min(ceiling, isAboutAnotherItem ? 0 : finding.confidence));
      return { question, scope, source, best, quoted, confidence, accepted: isAccepted };
    });
  }

  return async (caller, request) => {
    const answers = await findAnswers(caller, request);
    const isAnswered = answers.some(({ accepted }) => accepted);
    countAsk(isAnswered ? 'ANSWERED' : 'NO_ANSWER');
    const listed = answers.filter(({ accepted }) => accepted || request.includeUncertain);
    return { isAnswered, answers: listed.slice(0, request.first) };
  };
}
