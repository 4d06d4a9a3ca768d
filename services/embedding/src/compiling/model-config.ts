import { join } from 'node:path';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Pooling } from './compiled-model.ts';

/** A model's folder, and which of its files count. */
export interface SourceFolder {
  readonly folder: string;
  readonly paths: readonly string[];
}

export function readJsonFile<Value>({ folder, paths }: SourceFolder, path: string, schema: z.ZodType<Value>): Value {
  const text = paths.includes(path) ? readFileSync(join(folder, path), 'utf8') : undefined;
  try {
    return schema.parse(text === undefined ? undefined : JSON.parse(text));
  } catch (cause) {
    const issue = cause instanceof z.ZodError ? cause.issues[0] : undefined;
    const detail = issue ? `is not supported (${issue.path.join('.')}: ${issue.message})` : 'is not JSON';
    throw new Error(`${path} ${detail}`, { cause });
  }
}

/** What the compiler can write a graph for. */
export const encoderConfigSchema = z.object({
  model_type: z.enum(['bert', 'xlm-roberta']),
  hidden_act: z.literal('gelu'),
  position_embedding_type: z.literal('absolute').optional(),
  num_hidden_layers: z.int().positive(),
  num_attention_heads: z.int().positive(),
  layer_norm_eps: z.number().default(1e-12),
  pad_token_id: z.int().default(1),
});

export type EncoderConfig = z.infer<typeof encoderConfigSchema>;

const sizesSchema = z.object({ hidden_size: z.int().positive(), max_position_embeddings: z.int().positive() });
const lengthSchema = z.object({ max_seq_length: z.int().positive().nullish() }).optional();
const modulesSchema = z
  .array(
    z.object({
      type: z.string().regex(/\.(Transformer|Pooling|Normalize)$/, 'expected Transformer, Pooling or Normalize'),
    }),
  )
  .optional();
const poolingSchema = z.record(z.string(), z.unknown()).default({ pooling_mode: 'mean' });

/** Longer texts cost much more, since attention grows with the square, and no passage needs them. */
const mostTokens = 512;

export function readShape(source: SourceFolder): { dimensions: number; maxTokens: number; pooling: Pooling } {
  readJsonFile(source, 'modules.json', modulesSchema);
  const sizes = readJsonFile(source, 'config.json', sizesSchema);
  const trainedLength = readJsonFile(source, 'sentence_bert_config.json', lengthSchema)?.max_seq_length ?? mostTokens;
  return {
    dimensions: sizes.hidden_size,
    maxTokens: Math.min(trainedLength, sizes.max_position_embeddings, mostTokens),
    pooling: poolingOf(readJsonFile(source, '1_Pooling/config.json', poolingSchema)),
  };
}

/** sentence-transformers saves either the name of the mode or a flag for each. */
function poolingOf(config: Record<string, unknown>): Pooling {
  const flags = Object.keys(config).filter((name) => name.startsWith('pooling_mode_') && config[name] === true);
  const mode = typeof config.pooling_mode === 'string' ? config.pooling_mode : flags.join(' and ');
  if (mode === 'mean' || mode === 'pooling_mode_mean_tokens') return 'mean';
  if (mode === 'cls' || mode === 'pooling_mode_cls_token') return 'firstToken';
  throw new Error(`it pools by "${mode}", not by the mean or the first token`);
}
