import type { Block } from '../parsing/parsed-document.ts';

/** Enough to tell a language by, and short enough to find where a manual goes on in another. */
const sampleLength = 600;

/** Neighbouring blocks, taken to be in one language. */
export interface Stretch {
  readonly blocks: Block[];
  sample: string;
}

/** Code and tables tell little of a language, so they are sampled only in a document that has hardly any prose. */
export function cutStretches(blocks: readonly Block[]): Stretch[] {
  const isProse = ({ kind }: Block): boolean => kind !== 'code' && kind !== 'row';
  const hasProse = blocks.filter(isProse).reduce((sum, { text }) => sum + text.length, 0) >= sampleLength / 4;
  const stretches: Stretch[] = [];
  for (const block of blocks) {
    const isSampled = isProse(block) || !hasProse;
    let stretch = stretches.at(-1);
    const wanted = block.kind === 'heading' ? sampleLength / 4 : sampleLength;
    if (!stretch || (isSampled && stretch.sample.length >= wanted))
      stretches.push((stretch = { blocks: [], sample: '' }));
    stretch.blocks.push(block);
    if (isSampled) stretch.sample += `${block.text.slice(0, sampleLength).toWellFormed()}\n`;
  }
  return stretches;
}

/**
 * A document's languages, the main one first. A further one needs a real share, so that a quotation or a list of names
 * does not cost an English manual its English models.
 */
export function chooseLanguages(stretches: readonly Stretch[], detected: readonly string[]): [string, ...string[]] {
  const lengths = new Map<string, number>();
  for (const [index, { sample }] of stretches.entries()) {
    const language = detected[index];
    if (language) lengths.set(language, (lengths.get(language) ?? 0) + sample.length);
  }
  const total = [...lengths.values()].reduce((sum, length) => sum + length, 0);
  const isReal = (length: number): boolean =>
    length >= total / 4 || (length >= total / 40 && length >= 4 * sampleLength);
  const [main, ...others] = [...lengths].sort(([, one], [, other]) => other - one);
  return [main?.[0] ?? 'en', ...others.filter(([, length]) => isReal(length)).map(([language]) => language)];
}
