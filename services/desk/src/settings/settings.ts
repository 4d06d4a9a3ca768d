import { Fault } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import type { DeskSettingsInput } from '../generated/resolvers.ts';
import type { Reader } from '../tables.ts';

export interface Settings {
  readonly approveReplies: boolean;
  readonly minConfidence: number;
}

const defaults: Settings = { approveReplies: false, minConfidence: 0.75 };

export async function settingsOf(db: Reader, storeId: string): Promise<Settings> {
  const row = await db.selectFrom('deskSettings').selectAll().where('storeId', '=', storeId).executeTakeFirst();
  return row ? { approveReplies: row.approveReplies === 1, minConfidence: row.minConfidence } : defaults;
}

export function updateSettings(desk: Desk, storeId: string, input: DeskSettingsInput): Promise<Settings> {
  const { approveReplies, minConfidence } = input;
  if (minConfidence != null && !(minConfidence >= 0 && minConfidence <= 1)) {
    const message = `minConfidence must be from 0 to 1, not ${minConfidence}.`;
    throw new Fault('INVALID_INPUT', message, { field: ['input', 'minConfidence'] });
  }
  return desk.write(storeId, async (trx) => {
    const before = await settingsOf(trx, storeId);
    const row = {
      approveReplies: Number(approveReplies ?? before.approveReplies),
      minConfidence: minConfidence ?? before.minConfidence,
    };
    await trx
      .insertInto('deskSettings')
      .values({ storeId, ...row })
      .onConflict((conflict) => conflict.column('storeId').doUpdateSet(row))
      .execute();
    return settingsOf(trx, storeId);
  });
}
