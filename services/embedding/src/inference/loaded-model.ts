import { join } from 'node:path';
import type { InferenceSession } from 'onnxruntime-node';
import { outputOf, tokenizerFile, type CompiledModel } from '../compiling/compiled-model.ts';
import type { Input } from './messages.ts';
import { poolSpans } from './pooling.ts';
import { openSession, tensorOf } from './session.ts';
import { TextEncoder, type Tokens } from './text-encoder.ts';

const encoders = new Map<string, TextEncoder>();

/** A model in the memory of a model process. It runs one text at a time, so a result depends on that text alone. */
export class LoadedModel {
  readonly #model: CompiledModel;
  readonly #session: InferenceSession;
  readonly #encoder: TextEncoder;

  private constructor(model: CompiledModel, session: InferenceSession, encoder: TextEncoder) {
    this.#model = model;
    this.#session = session;
    this.#encoder = encoder;
  }

  static async load(model: CompiledModel): Promise<LoadedModel> {
    const encoder = encoders.get(model.tokenizerId) ?? new TextEncoder(join(model.folder, tokenizerFile));
    encoders.set(model.tokenizerId, encoder);
    return new LoadedModel(model, await openSession(model.folder), encoder);
  }

  async run(input: Input): Promise<Float32Array> {
    const { maxTokens, dimensions, pooling } = this.#model;
    if ('question' in input) {
      const scores = await this.#infer(this.#encoder.encodePair(input.question, input.passage, maxTokens));
      if (scores.length !== 1) throw new Error(`it gives ${scores.length} scores for a passage, not one`);
      return scores;
    }
    const tokens = this.#encoder.encodeParts(input.parts, maxTokens);
    const whole = { start: 0, end: pooling === 'mean' ? tokens.ids.length : 1 };
    return poolSpans(await this.#infer(tokens), dimensions, input.poolParts ? [whole, ...tokens.spans] : [whole]);
  }

  async #infer({ ids, types }: Tokens): Promise<Float32Array> {
    const inputs = { input_ids: ids, token_type_ids: types, attention_mask: ids.map(() => 1) };
    const feeds = Object.entries(inputs)
      .filter(([name]) => this.#session.inputNames.includes(name))
      .map(([name, values]) => [name, tensorOf(values)] as const);
    const outputName = outputOf[this.#model.use];
    const output = (await this.#session.run(Object.fromEntries(feeds)))[outputName]?.data;
    if (output instanceof Float32Array) return output;
    throw new Error(`its graph has no float32 output named ${outputName}`);
  }
}
