import { closeSync, fsyncSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { create, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  type AttributeProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';
import { graphFile } from './compiled-model.ts';

/** The name of a tensor in the graph. */
export type Value = string;

type Attributes = Readonly<Record<string, bigint | number>>;

const weightsFile = 'weights.bin';
const pageBytes = 4096;
const fusedDomain = 'com.microsoft';
const fusedOperators = new Set(['DynamicQuantizeMatMul', 'Gelu', 'MultiHeadAttention']);

/**
 * Writes an ONNX graph into a folder. Weights go to a file of their own, which ONNX Runtime maps into memory: all model
 * processes share one copy of a word table, and only the rows in use are ever read.
 */
export class GraphWriter implements Disposable {
  readonly #folder: string;
  readonly #weights: number;
  readonly #nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  readonly #constants: MessageInitShape<typeof TensorProtoSchema>[] = [];
  readonly #inputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];
  #weightsEnd = 0;
  #valueCount = 0;

  constructor(folder: string) {
    this.#folder = folder;
    this.#weights = openSync(join(folder, weightsFile), 'w');
  }

  /** An integer for each token of one text. */
  input(name: string): Value {
    const dim = [{ value: { case: 'dimValue', value: 1n } }, { value: { case: 'dimParam', value: 'tokens' } }] as const;
    const tensor = { elemType: DataType.INT64, shape: { dim: [...dim] } };
    this.#inputs.push({ name, type: { value: { case: 'tensorType', value: tensor } } });
    return name;
  }

  integers(...values: number[]): Value {
    const name = this.#newValue();
    this.#constants.push({
      name,
      dataType: DataType.INT64,
      dims: [BigInt(values.length)],
      int64Data: values.map(BigInt),
    });
    return name;
  }

  floats(values: Float32Array, shape: readonly number[] = [values.length]): Value {
    return this.#store(DataType.FLOAT, shape, [values]);
  }

  int8s(pieces: Iterable<Int8Array>, shape: readonly number[]): Value {
    return this.#store(DataType.INT8, shape, pieces);
  }

  /** Among the attributes, a bigint is ONNX's INT and a number its FLOAT. */
  apply(operator: string, inputs: readonly Value[], attributes: Attributes = {}): Value {
    const output = this.#newValue();
    this.#addNode(operator, inputs, [output], attributes);
    return output;
  }

  toFloat(input: Value): Value {
    return this.apply('Cast', [input], { to: BigInt(DataType.FLOAT) });
  }

  /** Equal parts along the last axis. */
  split(input: Value, count: number): Value[] {
    const outputs = Array.from({ length: count }, () => this.#newValue());
    this.#addNode('Split', [input], outputs, { axis: -1n });
    return outputs;
  }

  finish(result: Value, outputName: string): void {
    this.#addNode('Identity', [result], [outputName], {});
    const model = create(ModelProtoSchema, {
      irVersion: 8n,
      opsetImport: [{ version: 17n }, { domain: fusedDomain, version: 1n }],
      graph: {
        name: 'encoder',
        node: this.#nodes,
        initializer: this.#constants,
        input: this.#inputs,
        output: [{ name: outputName, type: { value: { case: 'tensorType', value: { elemType: DataType.FLOAT } } } }],
      },
    });
    fsyncSync(this.#weights);
    writeFileSync(join(this.#folder, graphFile), toBinary(ModelProtoSchema, model), { flush: true });
  }

  #addNode(opType: string, inputs: readonly Value[], output: Value[], attributes: Attributes): void {
    const attribute = Object.entries(attributes).map(([name, value]): MessageInitShape<typeof AttributeProtoSchema> =>
      typeof value === 'bigint'
        ? { name, type: AttributeType.INT, i: value }
        : { name, type: AttributeType.FLOAT, f: value },
    );
    const domain = fusedOperators.has(opType) ? fusedDomain : '';
    this.#nodes.push({ opType, domain, input: [...inputs], output, attribute });
  }

  #store(dataType: DataType, shape: readonly number[], pieces: Iterable<Float32Array | Int8Array>): Value {
    const name = this.#newValue();
    const offset = Math.ceil(this.#weightsEnd / pageBytes) * pageBytes;
    this.#weightsEnd = offset;
    for (const piece of pieces) {
      const written = writeSync(this.#weights, piece, 0, piece.byteLength, this.#weightsEnd);
      if (written < piece.byteLength) throw new Error('the disk of the model cache is full');
      this.#weightsEnd += written;
    }
    const place = { location: weightsFile, offset, length: this.#weightsEnd - offset };
    this.#constants.push({
      name,
      dataType,
      dims: shape.map(BigInt),
      dataLocation: DataLocation.EXTERNAL,
      externalData: Object.entries(place).map(([key, value]) => ({ key, value: String(value) })),
    });
    return name;
  }

  #newValue(): Value {
    return `v${this.#valueCount++}`;
  }

  [Symbol.dispose](): void {
    closeSync(this.#weights);
  }
}
