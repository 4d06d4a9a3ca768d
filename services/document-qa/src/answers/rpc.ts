import { ManualsServiceService, type Answer as AnswerMessage } from '@answergraph/contracts/manuals/v1/manuals';
import { checkFirst, checkName, checkQuestion, implement, type RpcBinding } from '@answergraph/service';
import { headingsAbove, textOf } from '../graph/document-graph.ts';
import type { Answer } from './answer.ts';
import { maxAnswers, type Ask } from './ask.ts';
import { quote } from './quote.ts';
import { stepsOf } from './steps.ts';

function toMessage(answer: Answer): AnswerMessage {
  const { source, best, quoted, confidence, accepted } = answer;
  const { document } = source;
  return {
    text: quote(quoted),
    sentence: textOf(best),
    steps: stepsOf(answer),
    confidence,
    accepted,
    citation: {
      documentId: document.id,
      documentKey: document.key,
      documentTitle: document.title,
      version: document.version,
      headings: headingsAbove(best.paragraph).map(({ text }) => text),
      page: best.page,
    },
  };
}

export function answerRpc(ask: Ask): RpcBinding {
  return implement(ManualsServiceService, {
    async ask({ question, sku, first = 3, includeUncertain }, { caller }) {
      const { answers } = await ask(caller, {
        question: checkQuestion(question, ['question']),
        sku: sku === undefined ? undefined : checkName(sku, ['sku']),
        documentKeys: undefined,
        first: checkFirst(first, maxAnswers, ['first']),
        includeUncertain,
        strategy: 'HYBRID',
      });
      return { answers: answers.map(toMessage) };
    },
  });
}
