import { EmbeddingServiceService, Family, Priority } from '@answergraph/contracts/embedding/v1/embedding';
import { checkCount, Fault, implement, type RpcBinding } from '@answergraph/service';
import { cutParts, cutText } from './cut-text.ts';
import { modelsOf, whyFamilyNotReady, type Families, type ModelFamily } from './models/families.ts';
import type { Lane, ModelPool } from './pool/model-pool.ts';

const maxTexts = 10_000;
const maxPassages = 1_000;
/** Keeps a reply below the limit of a gRPC message. */
const maxReplyBytes = 60 * 2 ** 20;

export function embeddingRpc(families: Families, pool: ModelPool): RpcBinding {
  /** Whoever needs one model of a family soon needs the other, so both start. */
  function startFamily(name: Family): ModelFamily {
    if (name === Family.UNSPECIFIED) throw new Fault('INVALID_INPUT', 'The call names no family of models.');
    const family = name === Family.ENGLISH ? families.ENGLISH : families.MULTILINGUAL;
    for (const model of modelsOf(family)) model.start();
    return family;
  }

  return implement(EmbeddingServiceService, {
    async embed({ family, priority, texts, poolParts }, { signal }) {
      checkCount(texts, maxTexts, ['texts']);
      const model = await startFamily(family).VECTORS.whenReady();
      const { id: modelId, dimensions, maxTokens } = model;
      checkReplySize(
        texts.reduce((count, { parts }) => count + 1 + (poolParts ? parts.length : 0), 0),
        dimensions,
      );
      const inputs = texts.map(({ parts }) => ({ parts: cutParts(parts, maxTokens), poolParts }));
      const results = await pool.run(model, inputs, laneOf(priority), signal);
      return {
        modelId,
        dimensions,
        vectors: toBytes(results.map((result) => result.subarray(0, dimensions))),
        partVectors: toBytes(results.map((result) => result.subarray(dimensions))),
      };
    },

    async rank({ family, priority, question, passages }, { signal }) {
      checkCount(passages, maxPassages, ['passages']);
      const model = await startFamily(family).RANKING.whenReady();
      const cut = (text: string): string => cutText(text, model.maxTokens);
      const inputs = passages.map((passage) => ({ question: cut(question), passage: cut(passage) }));
      const results = await pool.run(model, inputs, laneOf(priority), signal);
      return { modelId: model.id, scores: results.flatMap((result) => [...result]) };
    },

    prepareModels(request) {
      const family = startFamily(request.family);
      const fault = whyFamilyNotReady(family);
      if (fault?.code === 'MODEL_UNAVAILABLE') throw fault;
      return {
        ready: !fault,
        progress: (family.VECTORS.progress + family.RANKING.progress) / 2,
        vectorModelId: (!fault && family.VECTORS.compiled?.id) || '',
      };
    },
  });
}

function laneOf(priority: Priority): Lane {
  return priority === Priority.QUESTION ? 'urgent' : 'background';
}

function checkReplySize(vectors: number, dimensions: number): void {
  const most = Math.floor(maxReplyBytes / Float32Array.BYTES_PER_ELEMENT / dimensions);
  if (vectors > most) throw new Fault('TOO_MANY_ITEMS', `The call asks for ${vectors} vectors; the limit is ${most}.`);
}

function toBytes(vectors: readonly Float32Array[]): Buffer {
  return Buffer.concat(
    vectors.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength)),
  );
}
