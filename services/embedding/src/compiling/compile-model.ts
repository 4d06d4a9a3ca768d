import { hash } from 'node:crypto';
import { createReadStream, createWriteStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { sha256OfFile } from '../files/checksums.ts';
import { safetensorsFile, weightsAmong } from '../files/model-files.ts';
import { factsFile, graphFile, probeFolder, tokenizerFile, type ModelFacts, type ModelUse } from './compiled-model.ts';
import { EncoderGraph } from './encoder-graph.ts';
import { GraphWriter } from './graph-writer.ts';
import { encoderConfigSchema, readJsonFile, readShape, type SourceFolder } from './model-config.ts';
import { Safetensors } from './safetensors.ts';
import { writeSaturationProbe } from './saturation-probe.ts';

export interface Compilation {
  readonly source: SourceFolder;
  readonly use: ModelUse;
  /** An empty folder. */
  readonly target: string;
}

/** Parsing also puts the keys in one order and drops what we do not use, so that equal tokenizers get equal ids. */
const tokenizerSchema = z.object({
  added_tokens: z.array(
    z.object({
      id: z.int(),
      content: z.string(),
      single_word: z.boolean(),
      lstrip: z.boolean(),
      rstrip: z.boolean(),
      normalized: z.boolean(),
      special: z.boolean(),
    }),
  ),
  normalizer: z.unknown(),
  pre_tokenizer: z.unknown(),
  post_processor: z.looseObject({}),
  model: z.looseObject({}),
});

/** Safetensors become an int8 graph of our own; a ready ONNX export is taken as it is. */
export async function compileModel({ source, use, target }: Compilation): Promise<void> {
  const weightsPath = join(source.folder, weightsAmong(source.paths));
  if (source.paths.includes(safetensorsFile)) {
    const config = readJsonFile(source, 'config.json', encoderConfigSchema);
    using weights = new Safetensors(weightsPath);
    using graph = new GraphWriter(target);
    new EncoderGraph(graph, weights, config).write(use);
  } else {
    await pipeline(createReadStream(weightsPath), createWriteStream(join(target, graphFile), { flush: true }));
  }
  writeSaturationProbe(join(target, probeFolder));

  const tokenizer = JSON.stringify({ ...readJsonFile(source, tokenizerFile, tokenizerSchema), decoder: null });
  writeFileSync(join(target, tokenizerFile), tokenizer, { flush: true });

  const shape = readShape(source);
  const id = hash('sha256', `${await sha256OfFile(weightsPath)} ${shape.pooling}`).slice(0, 16);
  const facts: ModelFacts = { id, use, ...shape, tokenizerId: hash('sha256', tokenizer) };
  writeFileSync(join(target, factsFile), JSON.stringify(facts), { flush: true });
}
