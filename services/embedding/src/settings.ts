import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { readSettings, type Environment } from '@answergraph/service';
import envPaths from 'env-paths';
import { z } from 'zod';
import { Hub } from './files/hub.ts';
import { ModelCache } from './files/model-cache.ts';
import { modelSourceSchema } from './files/model-source.ts';

const shape = {
  ANSWERGRAPH_MODEL_CACHE: z
    .string()
    .transform((folder) => resolve(folder))
    .prefault(resolve(envPaths('answergraph', { suffix: '' }).cache, 'models')),
  // Node counts the cores that the container may use: its CPU set and its cgroup's quota.
  ANSWERGRAPH_MODEL_PROCESSES: z.coerce.number().int().min(1).max(256).default(availableParallelism),
  ANSWERGRAPH_ENGLISH_VECTOR_MODEL: modelSourceSchema.prefault('sentence-transformers/all-MiniLM-L6-v2'),
  ANSWERGRAPH_ENGLISH_RANKING_MODEL: modelSourceSchema.prefault('cross-encoder/ms-marco-MiniLM-L6-v2'),
  ANSWERGRAPH_MULTILINGUAL_VECTOR_MODEL: modelSourceSchema.prefault(
    'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  ),
  ANSWERGRAPH_MULTILINGUAL_RANKING_MODEL: modelSourceSchema.prefault('cross-encoder/mmarco-mMiniLMv2-L12-H384-v1'),
  HF_ENDPOINT: z
    .url({ protocol: /^https?$/ })
    .regex(/^[^@]*$/, 'expected no user or password in the address; set HF_TOKEN instead')
    .transform((url) => url.replace(/\/+$/, ''))
    .default('https://huggingface.co'),
  HF_TOKEN: z
    .string()
    .trim()
    .regex(/^[!-~]+$/, 'expected printable ASCII without spaces')
    .optional(),
  HF_HUB_DOWNLOAD_TIMEOUT: z.coerce.number().positive().max(86_400).default(30),
};

export type Settings = z.infer<z.ZodObject<typeof shape>>;

export function readEmbeddingSettings(env: Environment): Settings {
  return readSettings(env, shape);
}

export function openModelCache(settings: Settings): ModelCache {
  const { HF_ENDPOINT: endpoint, HF_TOKEN: token, HF_HUB_DOWNLOAD_TIMEOUT: stallSeconds } = settings;
  return new ModelCache(settings.ANSWERGRAPH_MODEL_CACHE, new Hub({ endpoint, token, stallSeconds }));
}
