import { readFile } from 'node:fs/promises';
import { init } from '@embedpdf/pdfium';
import type { Box } from '../layout/page.ts';

const wasm = await readFile(new URL(import.meta.resolve('@embedpdf/pdfium/pdfium.wasm')));

/** PDFium's C interface, in which every handle and pointer is a number. */
export const pdfium = await init({ wasmBinary: new Uint8Array(wasm).buffer });
pdfium.PDFiumExt_Init();

/** Its views are replaced whenever memory grows, so they are never kept. */
export const memory = pdfium.pdfium;

export const scratchBytes = 4096;
/** Where calls write their results. */
export const scratch = memory.wasmExports.malloc(scratchBytes);

export function floatAt(index: number): number {
  return memory.HEAPF32[scratch / 4 + index] ?? 0;
}

export function doubleAt(index: number): number {
  return memory.HEAPF64[scratch / 8 + index] ?? 0;
}

/** For calls that return the length they need, and write nothing if the buffer is shorter. */
export function readString(encoding: 'utf8' | 'utf16le', write: (buffer: number, bytes: number) => number): string {
  const length = write(scratch, scratchBytes);
  return length > scratchBytes
    ? ''
    : Buffer.from(memory.HEAPU8.subarray(scratch, scratch + length))
        .toString(encoding)
        .replaceAll('\0', '');
}

/** x' = ax + cy + e, y' = bx + dy + f */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export function scratchMatrix(): Matrix {
  return [floatAt(0), floatAt(1), floatAt(2), floatAt(3), floatAt(4), floatAt(5)];
}

export function transform([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** First `inner`, then `outer`. */
export function compose(inner: Matrix, outer: Matrix): Matrix {
  const linear: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [
    ...transform(linear, inner[0], inner[1]),
    ...transform(linear, inner[2], inner[3]),
    ...transform(outer, inner[4], inner[5]),
  ];
}

export function transformBox(matrix: Matrix, x0: number, y0: number, x1: number, y1: number): Box {
  const [left, top] = transform(matrix, x0, y0);
  const [right, bottom] = transform(matrix, x1, y1);
  return {
    left: Math.min(left, right),
    right: Math.max(left, right),
    top: Math.min(top, bottom),
    bottom: Math.max(top, bottom),
  };
}
