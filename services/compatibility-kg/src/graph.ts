import type { ReadingServiceService } from '@answergraph/contracts/nlu/v1/reading';
import type { Database } from '@answergraph/database';
import type { RpcClient } from '@answergraph/service';
import type { Catalogues } from './catalogue/catalogues.ts';
import type { Settings } from './settings/settings.ts';
import type { OpenQuestions } from './suggestions/open-questions.ts';
import type { Tables } from './tables.ts';

/** What the service's functions work with. */
export interface Graph {
  readonly database: Database<Tables>;
  readonly catalogues: Catalogues;
  readonly settingsOf: (storeId: string) => Promise<Settings>;
  readonly openQuestions: OpenQuestions;
  readonly reading: RpcClient<ReadingServiceService>;
}
