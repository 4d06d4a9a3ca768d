import { outputOf, type ModelUse } from './compiled-model.ts';
import type { GraphWriter, Value } from './graph-writer.ts';
import type { EncoderConfig } from './model-config.ts';
import { quantiseRows, transpose } from './quantise.ts';
import type { Matrix, Safetensors } from './safetensors.ts';

const architectures = {
  bert: { prefix: 'bert.', head: ['bert.pooler.dense', 'classifier'] },
  'xlm-roberta': { prefix: 'roberta.', head: ['classifier.dense', 'classifier.out_proj'] },
} as const;

const rowsAtOnce = 4096;

/** BERT or XLM-RoBERTa for one text at a time, so with no padding and no mask, in ONNX Runtime's fused int8 operators. */
export class EncoderGraph {
  readonly #graph: GraphWriter;
  readonly #weights: Safetensors;
  readonly #config: EncoderConfig;
  readonly #prefix: string;

  constructor(graph: GraphWriter, weights: Safetensors, config: EncoderConfig) {
    this.#graph = graph;
    this.#weights = weights;
    this.#config = config;
    const { prefix } = architectures[config.model_type];
    this.#prefix = weights.has(`${prefix}embeddings.word_embeddings.weight`) ? prefix : '';
  }

  write(use: ModelUse): void {
    const layers = this.#config.num_hidden_layers;
    let states = this.#embeddings(`${this.#prefix}embeddings`);
    for (let layer = 0; layer < layers; layer++) {
      const onlyFirstToken = use === 'RANKING' && layer === layers - 1;
      states = this.#layer(`${this.#prefix}encoder.layer.${layer}`, states, onlyFirstToken);
    }
    this.#graph.finish(use === 'RANKING' ? this.#score(states) : states, outputOf[use]);
  }

  #embeddings(name: string): Value {
    const graph = this.#graph;
    const ids = graph.input('input_ids');
    const words = this.#lookUp(this.#weights.matrix(`${name}.word_embeddings.weight`), ids);
    const types = graph.apply('Gather', [this.#table(`${name}.token_type_embeddings`), graph.input('token_type_ids')]);
    const firstPosition = this.#config.model_type === 'xlm-roberta' ? this.#config.pad_token_id + 1 : 0;
    const length = graph.apply('Shape', [ids], { start: 1n });
    const positionTable = this.#table(`${name}.position_embeddings`, firstPosition);
    const positions = graph.apply('Slice', [positionTable, graph.integers(0), length]);
    return this.#addAndNormalise(`${name}.LayerNorm`, words, graph.apply('Add', [types, positions]));
  }

  /** A ranker reads only the first token's last state, so its last layer works out no other. */
  #layer(name: string, states: Value, onlyFirstToken: boolean): Value {
    const graph = this.#graph;
    const project = (input: Value, ...parts: string[]): Value =>
      this.#int8Linear(input, ...parts.map((part) => `${name}.attention.self.${part}`));
    const kept = onlyFirstToken ? graph.apply('Gather', [states, graph.integers(0)], { axis: 1n }) : states;
    const projections = onlyFirstToken
      ? [project(kept, 'query'), ...graph.split(project(states, 'key', 'value'), 2)]
      : graph.split(project(states, 'query', 'key', 'value'), 3);
    const context = graph.apply('MultiHeadAttention', projections, {
      num_heads: BigInt(this.#config.num_attention_heads),
    });
    const attention = this.#int8Linear(context, `${name}.attention.output.dense`);
    const attended = this.#addAndNormalise(`${name}.attention.output.LayerNorm`, attention, kept);
    const widened = graph.apply('Gelu', [this.#int8Linear(attended, `${name}.intermediate.dense`)]);
    return this.#addAndNormalise(
      `${name}.output.LayerNorm`,
      this.#int8Linear(widened, `${name}.output.dense`),
      attended,
    );
  }

  #score(firstToken: Value): Value {
    const [pooler, classifier] = architectures[this.#config.model_type].head;
    if (!this.#weights.has(`${classifier}.weight`) || this.#weights.matrix(`${classifier}.weight`).rows !== 1) {
      throw new Error('it is not a cross-encoder with one score, which ranking needs');
    }
    const pooled = this.#floatLinear(this.#graph.apply('Flatten', [firstToken]), pooler);
    return this.#floatLinear(this.#graph.apply('Tanh', [pooled]), classifier);
  }

  /** Several layers that read the same input become one product, with their outputs side by side. */
  #int8Linear(input: Value, ...names: string[]): Value {
    const graph = this.#graph;
    const joined = (suffix: string): Float32Array =>
      concatenate(names.map((name) => this.#weights.matrix(`${name}.${suffix}`).read()));
    const [weight, bias] = [joined('weight'), joined('bias')];
    const inputs = weight.length / bias.length;
    const { values, scales } = quantiseRows(weight, inputs);
    const matrix = graph.int8s([transpose(values, inputs)], [inputs, bias.length]);
    return graph.apply('DynamicQuantizeMatMul', [input, matrix, graph.floats(scales), '', graph.floats(bias)]);
  }

  #floatLinear(input: Value, name: string): Value {
    return this.#graph.apply('Gemm', [input, this.#table(name), this.#vector(`${name}.bias`)], { transB: 1n });
  }

  /** As two operators this is nine times as fast as the fused SkipLayerNormalization, which is not vectorised. */
  #addAndNormalise(name: string, input: Value, skipped: Value): Value {
    const inputs = [
      this.#graph.apply('Add', [input, skipped]),
      this.#vector(`${name}.weight`),
      this.#vector(`${name}.bias`),
    ];
    return this.#graph.apply('LayerNormalization', inputs, { epsilon: this.#config.layer_norm_eps });
  }

  #lookUp(table: Matrix, ids: Value): Value {
    const graph = this.#graph;
    const scales = new Float32Array(table.rows);
    function* quantisedRows(): Generator<Int8Array> {
      for (let row = 0; row < table.rows; row += rowsAtOnce) {
        const piece = quantiseRows(table.read(row, rowsAtOnce), table.columns);
        scales.set(piece.scales, row);
        yield piece.values;
      }
    }
    const rows = graph.apply('Gather', [graph.int8s(quantisedRows(), [table.rows, table.columns]), ids]);
    return graph.apply('Mul', [
      graph.toFloat(rows),
      graph.apply('Gather', [graph.floats(scales, [table.rows, 1]), ids]),
    ]);
  }

  #table(name: string, firstRow = 0): Value {
    const table = this.#weights.matrix(`${name}.weight`);
    return this.#graph.floats(table.read(firstRow), [table.rows - firstRow, table.columns]);
  }

  #vector(name: string): Value {
    return this.#graph.floats(this.#weights.matrix(name).read());
  }
}

function concatenate(arrays: readonly Float32Array[]): Float32Array {
  const joined = new Float32Array(arrays.reduce((length, array) => length + array.length, 0));
  let end = 0;
  for (const array of arrays) {
    joined.set(array, end);
    end += array.length;
  }
  return joined;
}
