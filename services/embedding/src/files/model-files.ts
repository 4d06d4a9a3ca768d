export interface ModelFile {
  /** Within the model's folder or repository. */
  readonly path: string;
  readonly bytes: number;
  /** Changes whenever the content does. */
  readonly checksum: string;
}

/** One version of a model's files. */
export interface Listing {
  readonly revision: string;
  readonly files: readonly ModelFile[];
}

export const safetensorsFile = 'model.safetensors';

/** By preference: our own graph is the fastest, then an export that is already int8. */
const weightFiles = [
  safetensorsFile,
  'onnx/model_quantized.onnx',
  'onnx/model.onnx',
  'model_quantized.onnx',
  'model.onnx',
];
const requiredFiles = ['config.json', 'tokenizer.json'];
const optionalFiles = ['modules.json', 'sentence_bert_config.json', '1_Pooling/config.json'];

export const knownFiles = [...requiredFiles, ...optionalFiles, ...weightFiles];

export function weightsAmong(paths: readonly string[]): string {
  const weights = weightFiles.find((path) => paths.includes(path));
  if (!weights) throw new Error(`it has neither ${safetensorsFile} nor model.onnx`);
  return weights;
}

/** Of all that a repository or folder holds, the files that we need. */
export function chooseFiles(available: readonly ModelFile[]): ModelFile[] {
  const paths = available.map((file) => file.path);
  const missing = requiredFiles.find((path) => !paths.includes(path));
  if (missing) throw new Error(`it has no ${missing}`);
  const wanted = [...requiredFiles, ...optionalFiles, weightsAmong(paths)];
  return wanted.flatMap((path) => available.filter((file) => file.path === path));
}
