import { readSettings, type Environment } from '@answergraph/service';
import { z } from 'zod';

export interface SparqlLimits {
  readonly timeoutMillis: number;
  readonly maxRows: number;
  /** Of each worker. */
  readonly memoryMegabytes: number;
  /** How many stores' graphs are in memory at once, each in a worker. */
  readonly workers: number;
}

export function readSparqlLimits(env: Environment): SparqlLimits {
  const settings = readSettings(env, {
    ANSWERGRAPH_SPARQL_TIMEOUT_SECONDS: z.coerce.number().positive().max(120).default(10),
    ANSWERGRAPH_SPARQL_MAX_ROWS: z.coerce.number().int().min(1).default(100_000),
    // WebAssembly can address no more.
    ANSWERGRAPH_SPARQL_MEMORY_MB: z.coerce.number().int().min(256).max(4_096).default(2_048),
    ANSWERGRAPH_SPARQL_WORKERS: z.coerce.number().int().min(1).default(2),
  });
  return {
    timeoutMillis: Math.ceil(settings.ANSWERGRAPH_SPARQL_TIMEOUT_SECONDS * 1000),
    maxRows: settings.ANSWERGRAPH_SPARQL_MAX_ROWS,
    memoryMegabytes: settings.ANSWERGRAPH_SPARQL_MEMORY_MB,
    workers: settings.ANSWERGRAPH_SPARQL_WORKERS,
  };
}
