import { AnswerIntent, ExampleServiceService, QuestionIntent } from '@answergraph/contracts/nlu/v1/reading';
import { checkName, implement, requireRole, type RpcBinding } from '@answergraph/service';
import type { StoreExamples } from './store-examples.ts';

const questionIntents = ['COMPATIBILITY', 'OTHER'] as const;
const answerIntents = ['FULL', 'NONE', 'CONDITIONAL', 'UNDECIDED'] as const;

export function exampleRpc(store: StoreExamples): RpcBinding {
  return implement(ExampleServiceService, {
    async putExamples({ reference, examples }, { caller }) {
      requireRole(caller, 'PARTNER', 'PutExamples');
      const inputs = examples.map((example) => ({
        ...example,
        questionIntent: questionIntents.find((name) => QuestionIntent[name] === example.questionIntent),
        answerIntent: answerIntents.find((name) => AnswerIntent[name] === example.answerIntent),
      }));
      await store.add(caller.storeId, inputs, checkName(reference, ['reference']));
      return {};
    },

    async eraseExamples({ references }, { caller }) {
      requireRole(caller, 'PARTNER', 'EraseExamples');
      return { erased: (await store.remove(caller.storeId, { references })).length };
    },
  });
}
