import { setImmediate } from 'node:timers/promises';
import {
  AnswerIntent,
  QuestionIntent,
  ReadingServiceService,
  type ItemMention as WireMention,
  type PairReading,
  type QuestionReading,
} from '@answergraph/contracts/nlu/v1/reading';
import type { ItemMention } from '@answergraph/domains';
import { checkCount, checkLength, checkQuestion, implement, type RpcBinding } from '@answergraph/service';
import { readPair } from '../answers/answer.ts';
import type { StoreExamples } from '../examples/store-examples.ts';
import { readQuestion, type Question } from './question.ts';

const maxPairs = 100;
const maxTexts = 50;
const maxTextLength = 5_000;
/** So many pairs take a few milliseconds; then waiting questions pass. */
const pairsPerSlice = 5;

function toMention(item: ItemMention): WireMention {
  return { ...item, unread: [...item.unread] };
}

function toQuestionReading({ language, intent, confidence, items, parts }: Question): QuestionReading {
  return {
    language: language ?? '',
    intent: QuestionIntent[intent],
    intentConfidence: confidence,
    items: items.map(toMention),
    parts: parts.map((part) => ({ ...part, intent: QuestionIntent[part.intent] })),
  };
}

export function readingRpc(examples: StoreExamples): RpcBinding {
  return implement(ReadingServiceService, {
    async readQuestion({ text, productTitle }, { caller }) {
      checkQuestion(text, ['text']);
      return {
        reading: toQuestionReading(readQuestion(await examples.knowledgeOf(caller.storeId), text, productTitle)),
      };
    },

    async readPairs({ pairs }, { caller, signal }) {
      const knowledge = await examples.knowledgeOf(caller.storeId);
      const readings: PairReading[] = [];
      for (const pair of checkCount(pairs, maxPairs, ['pairs'])) {
        const { question, answer } = readPair(knowledge, pair);
        readings.push({
          question: toQuestionReading(question),
          answerIntent: AnswerIntent[answer.intent],
          answerConfidence: answer.confidence,
          statements: answer.statements.map((each) => ({
            ...each,
            intent: AnswerIntent[each.intent],
            item: toMention(each.item),
          })),
        });
        if (readings.length % pairsPerSlice === 0) await setImmediate(undefined, { signal });
      }
      return { readings };
    },

    async findItems({ texts }, { caller }) {
      checkCount(texts, maxTexts, ['texts']).forEach((text, index) =>
        checkLength(text, maxTextLength, ['texts', String(index)]),
      );
      const { catalogue } = await examples.knowledgeOf(caller.storeId);
      return { texts: texts.map((text) => ({ items: catalogue.findItems(text).map(toMention) })) };
    },
  });
}
