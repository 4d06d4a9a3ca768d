import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { graphFile, probeFolder } from '../compiling/compiled-model.ts';

/** Opens the graph of a compiled model, set up to give the same results on every processor. */
export async function openSession(folder: string): Promise<InferenceSession> {
  return open(folder, await int8Saturates(join(folder, probeFolder)));
}

async function int8Saturates(probe: string): Promise<boolean> {
  const session = await open(probe, false);
  const { products } = await session.run({ input_ids: tensorOf([0, 1, 2, 3, 4, 5, 6, 7]) });
  await session.release();
  return !(Number(products?.data[0]) > 0.99);
}

function open(folder: string, avoidSaturation: boolean): Promise<InferenceSession> {
  return InferenceSession.create(join(folder, graphFile), {
    // A second thread speeds up one short text far less than a second process does two.
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    // Lengths differ from text to text, and an arena would keep the memory of the longest for good.
    enableCpuMemArena: false,
    enableMemPattern: false,
    logSeverityLevel: 4,
    extra: {
      // Unsigned weights cannot saturate, but take twice the time.
      session: { x64quantprecision: avoidSaturation ? '1' : '0' },
      // The fused operator is slower than the two that it replaces.
      optimization: { disable_specified_optimizers: 'SkipLayerNormFusion' },
    },
  });
}

export function tensorOf(tokens: readonly number[]): Tensor {
  return new Tensor('int64', tokens, [1, tokens.length]);
}
