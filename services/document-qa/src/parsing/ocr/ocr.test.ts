import { expect, it } from 'vitest';
import { heading, outline, read, write } from '../fixtures/index.ts';
import { scan, toPng, toScannedPdf, toTiff } from '../fixtures/scans.ts';

const sentences = {
  en: 'Rinse the filter with warm water and leave it to dry for two hours.',
  pt: 'Não lave o botão com sabão ou água quente em uma máquina.',
  es: 'El niño no puede usar el depósito y las piezas pequeñas en el baño.',
  it: 'Il caffè non è più caldo perché la qualità della macchina è bassa.',
};
const pageOf = (sentence: string) => scan((pdf) => write(pdf, 100, sentence));

it('reads each scanned page of a PDF in its own language', async () => {
  const texts = Object.values(sentences);
  const { blocks, warnings } = await read('a.pdf', await toScannedPdf(await Promise.all(texts.map(pageOf))));
  expect(blocks.map(({ page, text }) => [page, text])).toEqual(texts.map((text, index) => [index + 1, text]));
  expect(warnings).toEqual([]);
});

it('finds the heading and the steps of an image that lies upside down', async () => {
  const steps = [
    '1. Unplug the machine and let it cool down.',
    '2. Pull the filter out of the slot.',
    '3. Rinse the filter with warm water.',
  ];
  const picture = await scan((pdf) => {
    heading(pdf, 60, 'Cleaning the filter', { size: 20 });
    write(pdf, 110, steps);
  });
  expect(await outline('a.png', toPng({ ...picture, pixels: picture.pixels.reverse() }))).toEqual([
    '# Cleaning the filter',
    ...steps.map((step) => `step ${step}`),
  ]);
});

it('reads every page of a TIFF file', async () => {
  const texts = [sentences.en, 'Store the machine in a dry place.'];
  const { blocks } = await read('a.tif', toTiff(await Promise.all(texts.map(pageOf))));
  expect(blocks.map(({ page, text }) => [page, text])).toEqual(texts.map((text, index) => [index + 1, text]));
});

it('names an image that is too large, broken or blank', async () => {
  const huge = toPng({ width: 40_000, height: 40_000, pixels: Buffer.alloc(0) });
  await expect(read('a.png', huge)).rejects.toThrow('limit of 80 megapixels');
  await expect(read('a.png', toPng(await pageOf(sentences.en)).subarray(0, 500))).rejects.toThrow('a.png is broken');
  await expect(read('a.png', 'no picture')).rejects.toThrow('a.png is broken, cut short or not an image.');
  await expect(read('a.png', toPng(await pageOf('')))).rejects.toMatchObject({ code: 'FILE_EMPTY' });
});
