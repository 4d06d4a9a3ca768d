import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type ModelUse = 'VECTORS' | 'RANKING';
export type Pooling = 'mean' | 'firstToken';

/** Raise it when the compiler's output changes: cached models are then compiled again. */
export const compilerVersion = 3;

export const graphFile = 'model.onnx';
export const tokenizerFile = 'tokenizer.json';
export const probeFolder = 'saturation-probe';
export const factsFile = 'facts.json';

/** Named as in the usual ONNX exports, so that those run by the same code as our own graphs. */
export const outputOf = { VECTORS: 'last_hidden_state', RANKING: 'logits' } as const satisfies Record<ModelUse, string>;

export interface ModelFacts {
  /** Names the weights, whatever address or folder they came from. */
  readonly id: string;
  readonly use: ModelUse;
  readonly dimensions: number;
  /** Special tokens included. */
  readonly maxTokens: number;
  readonly pooling: Pooling;
  /** Equal for models that can share one tokenizer in memory. */
  readonly tokenizerId: string;
}

/** A folder of the cache that holds all that a model process needs. */
export interface CompiledModel extends ModelFacts {
  readonly folder: string;
}

export function readCompiledModel(folder: string): CompiledModel {
  return { ...(JSON.parse(readFileSync(join(folder, factsFile), 'utf8')) as ModelFacts), folder };
}
