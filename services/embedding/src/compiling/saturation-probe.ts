import { mkdirSync } from 'node:fs';
import { GraphWriter } from './graph-writer.ts';

const size = 64;

/**
 * Writes a graph that multiplies the largest uint8 by the largest int8, scaled so that every output is 1. Where the
 * processor adds two such products in 16 bits (x86 without VNNI), they saturate, and the outputs are about 0.5.
 */
export function writeSaturationProbe(folder: string): void {
  mkdirSync(folder);
  using graph = new GraphWriter(folder);
  const ones = graph.floats(new Float32Array(size * size).fill(1), [size, size]);
  const activations = graph.apply('Gather', [ones, graph.input('input_ids')]);
  const weights = graph.int8s([new Int8Array(size * size).fill(127)], [size, size]);
  const scales = graph.floats(new Float32Array(size).fill(1 / 127 / size));
  graph.finish(graph.apply('DynamicQuantizeMatMul', [activations, weights, scales]), 'products');
}
