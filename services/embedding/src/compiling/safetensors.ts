import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { z } from 'zod';

const tensorSchema = z.object({
  dtype: z.string(),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

const floatTypes: Record<string, { readonly bytes: number; decode(buffer: ArrayBuffer): Float32Array }> = {
  F32: { bytes: 4, decode: (buffer) => new Float32Array(buffer) },
  F16: { bytes: 2, decode: (buffer) => new Float32Array(new Float16Array(buffer)) },
  BF16: {
    bytes: 2,
    decode: (buffer) => new Float32Array(Uint32Array.from(new Uint16Array(buffer), (high) => high << 16).buffer),
  },
};

/** A tensor as rows; a vector is one row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  read(firstRow?: number, rowCount?: number): Float32Array;
}

/** Reads tensors on demand, so that a word table of 384 MB need never be in memory. */
export class Safetensors implements Disposable {
  readonly #file: number;
  readonly #header: Record<string, unknown>;
  readonly #dataStart: number;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
    try {
      const headerBytes = Number(new DataView(this.#read(0, 8)).getBigUint64(0, true));
      this.#header = JSON.parse(Buffer.from(this.#read(8, headerBytes)).toString()) as Record<string, unknown>;
      this.#dataStart = 8 + headerBytes;
    } catch (cause) {
      closeSync(this.#file);
      throw new Error('model.safetensors is not a safetensors file', { cause });
    }
  }

  has(name: string): boolean {
    return Object.hasOwn(this.#header, name);
  }

  matrix(name: string): Matrix {
    if (!this.has(name)) throw new Error(`model.safetensors has no tensor ${name}`);
    const { dtype, shape, data_offsets } = tensorSchema.parse(this.#header[name]);
    const type = floatTypes[dtype];
    if (!type) throw new Error(`the tensor ${name} is of type ${dtype}, not F32, F16 or BF16`);
    const [columns = 1, rows = 1] = shape.toReversed();
    const start = this.#dataStart + data_offsets[0];
    const rowBytes = columns * type.bytes;
    return {
      rows,
      columns,
      read: (firstRow = 0, rowCount = rows) =>
        type.decode(this.#read(start + firstRow * rowBytes, Math.min(rowCount, rows - firstRow) * rowBytes)),
    };
  }

  #read(position: number, length: number): ArrayBuffer {
    if (position + length > fstatSync(this.#file).size) throw new Error('model.safetensors is cut short');
    const bytes = new Uint8Array(length);
    readSync(this.#file, bytes, 0, length, position);
    return bytes.buffer;
  }

  [Symbol.dispose](): void {
    closeSync(this.#file);
  }
}
