import { Fault } from '@answergraph/service';
import type { InsightInterval, InsightPeriod, QuestionState } from '../generated/resolvers.ts';
import type { Question } from '../questions/question.ts';
import type { Reader, Writer } from '../tables.ts';
import { hourMillis, toIso } from '../time.ts';

type Counted = Pick<Question, 'askedAt' | 'state'> | undefined;

/** Keeps the counts as questions change, so that reading them takes no longer as questions pile up. */
export async function tally(
  trx: Writer,
  storeId: string,
  transitions: readonly { before?: Counted; after?: Counted }[],
): Promise<void> {
  const step = (question: Counted, count: number) =>
    question ? [{ storeId, hour: Math.floor(question.askedAt / hourMillis), state: question.state, count }] : [];
  const steps = transitions.flatMap(({ before, after }) => [...step(before, -1), ...step(after, 1)]);
  for (const same of Map.groupBy(steps, ({ hour, state }) => `${hour} ${state}`).values()) {
    const count = same.reduce((sum, each) => sum + each.count, 0);
    if (!same[0] || count === 0) continue;
    await trx
      .insertInto('hourlyCounts')
      .values({ ...same[0], count })
      .onConflict((conflict) =>
        conflict
          .columns(['storeId', 'hour', 'state'])
          .doUpdateSet((row) => ({ count: row('hourlyCounts.count', '+', count) })),
      )
      .execute();
  }
}

const hoursOf = { HOUR: 1, DAY: 24, WEEK: 168 } as const;
/** 1970 began on a Thursday. */
const firstMondayHour = 96;
const maxPeriods = 1_000;

export async function automaticShare(
  db: Reader,
  storeId: string,
  interval: InsightInterval,
  last: number,
): Promise<InsightPeriod[]> {
  if (last < 1 || last > maxPeriods) {
    throw new Fault('INVALID_INPUT', `\`last\` must be from 1 to ${maxPeriods}, not ${last}.`, { field: ['last'] });
  }
  const length = hoursOf[interval];
  const startOf = (hour: number): number => hour - ((hour - firstMondayHour) % length);
  const first = startOf(Math.floor(Date.now() / hourMillis)) - (last - 1) * length;
  const rows = await db
    .selectFrom('hourlyCounts')
    .selectAll()
    .where('storeId', '=', storeId)
    .where('hour', '>=', first)
    .execute();
  const byStart = Map.groupBy(rows, ({ hour }) => startOf(hour));
  return Array.from({ length: last }, (_, at) => {
    const start = first + at * length;
    const sum = (...states: QuestionState[]): number =>
      (byStart.get(start) ?? []).reduce(
        (total, { state, count }) => total + (states.length === 0 || states.includes(state) ? count : 0),
        0,
      );
    const [asked, automatic] = [sum(), sum('ANSWERED_AUTOMATICALLY')];
    return {
      start: toIso(start * hourMillis),
      asked,
      automatic,
      byPerson: sum('ANSWERED_BY_PERSON'),
      waiting: sum('WAITING', 'AWAITING_APPROVAL'),
      share: asked === 0 ? null : automatic / asked,
    };
  });
}
