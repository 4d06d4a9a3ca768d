import { fileURLToPath } from 'node:url';
import type { Page as Reading, Worker } from 'tesseract.js';
import type { Page } from '../layout/page.ts';
import { likeliestLanguage, type Language } from './language.ts';
import { scannedPage } from './scanned-page.ts';

const poorConfidence = 60;
const otherWaysUp = [Math.PI, Math.PI / 2, -Math.PI / 2];

/** Reads the scanned pages of one document. Tesseract starts with the first, and one model at a time is loaded. */
export class Recogniser implements AsyncDisposable {
  #language: Language = 'eng';
  #worker: Worker | undefined;

  /** `scale` is the number of pixels to a point. */
  async read(image: Buffer, number: number, scale: number): Promise<{ page: Page; warnings: string[] }> {
    let reading = await this.#recognise(image, 0);
    let angle = 0;
    // A photograph gives a few doubtful words, and a page that lies the wrong way up gives many.
    for (const other of otherWaysUp) {
      if (reading.confidence >= poorConfidence || reading.text.length < 100) break;
      const turned = await this.#recognise(image, other);
      if (turned.confidence > reading.confidence + 10) [reading, angle] = [turned, other];
    }
    const language = likeliestLanguage(reading.text, this.#language);
    if (language !== this.#language) {
      await this[Symbol.asyncDispose]();
      this.#language = language;
      reading = await this.#recognise(image, angle);
    }
    const isPoor = reading.confidence < poorConfidence && reading.text.length >= 100;
    return {
      page: scannedPage(reading, number, scale),
      warnings: isPoor ? [`Page ${number} is a scan that could be read only in part.`] : [],
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #recognise(image: Buffer, angle: number): Promise<Reading> {
    this.#worker ??= await startWorker(this.#language);
    const options = angle === 0 ? { rotateAuto: true } : { rotateRadians: angle };
    return (await this.#worker.recognize(image, options, { text: true, blocks: true })).data;
  }
}

async function startWorker(language: Language): Promise<Worker> {
  const { createWorker, OEM, PSM } = (await import('tesseract.js')).default;
  const langPath = fileURLToPath(new URL('4.0.0_best_int', import.meta.resolve(`@tesseract.js-data/${language}`)));
  // Without an error handler, tesseract.js throws where nothing can catch it, as well as rejecting.
  const worker = await createWorker(language, OEM.LSTM_ONLY, {
    langPath,
    cacheMethod: 'none',
    errorHandler: () => undefined,
  });
  await worker.setParameters({ tessedit_pageseg_mode: PSM.AUTO });
  return worker;
}
