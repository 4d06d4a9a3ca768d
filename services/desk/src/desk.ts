import type { CompatibilityServiceService } from '@answergraph/contracts/compatibility/v1/compatibility';
import type { ManualsServiceService } from '@answergraph/contracts/manuals/v1/manuals';
import type { ExampleServiceService, ReadingServiceService } from '@answergraph/contracts/nlu/v1/reading';
import type { Database } from '@answergraph/database';
import type { RpcClient } from '@answergraph/service';
import type { Vectors } from './sameness/vectors.ts';
import type { Tables, Writer } from './tables.ts';

/** What the service's functions work with. */
export interface Desk {
  readonly database: Database<Tables>;
  readonly reading: RpcClient<ReadingServiceService>;
  readonly examples: RpcClient<ExampleServiceService>;
  readonly fitment: RpcClient<CompatibilityServiceService>;
  readonly manuals: RpcClient<ManualsServiceService>;
  readonly vectors: Vectors;
  /** A transaction that locks the store. After it, this replica's workers and subscribers look for what it left them. */
  write<Result>(this: void, storeId: string, work: (trx: Writer) => Promise<Result>): Promise<Result>;
}
