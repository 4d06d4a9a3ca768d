import type { CompiledModel } from '../compiling/compiled-model.ts';

/** One run of a model. Its result is the passage's score, or the text's vector followed by those of its parts. */
export type Input =
  | { readonly parts: readonly string[]; readonly poolParts: boolean }
  | { readonly question: string; readonly passage: string };

export interface RunRequest {
  readonly id: number;
  readonly model: CompiledModel;
  readonly input: Input;
  readonly isUrgent: boolean;
}

export type RunReply = { readonly id: number } & ({ readonly result: Float32Array } | { readonly error: string });
