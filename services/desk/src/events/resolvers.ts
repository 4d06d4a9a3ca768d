import { changesAfter, revisionOf, type Change } from '@answergraph/database';
import { Fault, type RequestContext, type SubscriptionContext } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { findQuestion, requireQuestion, type Question } from '../questions/question.ts';
import { toIso } from '../time.ts';
import { isOfQuestion, toEvent, type PastEvent } from './events.ts';
import { changesPerRead, type Tails } from './tails.ts';

export function eventResolvers({ database: { query: db } }: Desk, tails: Tails): Resolvers {
  async function* statesOf(id: string, revision: number, context: RequestContext): AsyncGenerator<Question> {
    const { caller, signal } = context as SubscriptionContext;
    let version: number | undefined;
    for await (const _ of tails.watch(caller.storeId, revision, (change) => isOfQuestion(change, id), signal)) {
      const question = await findQuestion(db, caller.storeId, id);
      if (!question) return;
      if (question.version !== version) yield question;
      version = question.version;
    }
  }

  async function* eventsAfter(cursor: number, revision: number, context: RequestContext): AsyncGenerator<PastEvent> {
    const { caller, signal } = context as SubscriptionContext;
    for await (const _ of tails.watch(caller.storeId, revision, () => true, signal)) {
      let changes: Change[];
      do {
        changes = await changesAfter(db, caller.storeId, cursor, changesPerRead);
        yield* changes.flatMap((change) => toEvent(change) ?? []);
        cursor = changes.at(-1)?.revision ?? cursor;
      } while (changes.length === changesPerRead);
    }
  }

  return {
    Subscription: {
      questionChanged: {
        subscribe: async (_, { id }, context) => {
          await requireQuestion(db, context.caller.storeId, id);
          return statesOf(id, await revisionOf(db, context.caller.storeId), context);
        },
        resolve: (question: Question) => question,
      },
      events: {
        subscribe: async (_, { types, after }, context) => {
          const revision = await revisionOf(db, context.caller.storeId);
          if (after != null && !(/^\d+$/.test(after) && Number(after) <= revision)) {
            throw new Fault('INVALID_CURSOR', "`after` is not the `cursor` of one of the store's events.", {
              field: ['after'],
            });
          }
          return (async function* () {
            for await (const event of eventsAfter(Number(after ?? revision), revision, context)) {
              if (!types || types.includes(event.type)) yield event;
            }
          })();
        },
        resolve: (event: PastEvent) => event,
      },
    },
    Event: {
      cursor: ({ revision }) => String(revision),
      at: ({ at }) => toIso(at),
      question: async ({ questionId }, _, { caller }) =>
        (questionId && (await findQuestion(db, caller.storeId, questionId))) || null,
    },
    OpenedConflict: { product: ({ sku }) => ({ sku }) },
  };
}
