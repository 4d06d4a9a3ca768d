import { Fault } from '@answergraph/service/fault';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { pastLimit } from '../limits.ts';

const maxParts = 10_000;
const maxUnpackedMebibytes = 2_048;
/** Worksheets pack about tenfold; deflate reaches a thousandfold on a file made to inflate. */
const maxInflation = 100;
const harmlessBytes = 16 * 2 ** 20;

/** The zip archive of a workbook. yauzl ends a part that inflates past the size it declared. */
export class WorkbookPackage {
  readonly #zip: ZipFile;
  readonly #parts: ReadonlyMap<string, Entry>;

  private constructor(zip: ZipFile, parts: ReadonlyMap<string, Entry>) {
    this.#zip = zip;
    this.#parts = parts;
  }

  static async open(bytes: Uint8Array): Promise<WorkbookPackage> {
    const parts = new Map<string, Entry>();
    try {
      const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
      if (zip.entryCount > maxParts) throw pastLimit('The workbook', maxParts, 'parts');
      let unpacked = 0;
      for await (const entry of zip.eachEntry()) {
        parts.set(entry.fileName.toLowerCase(), entry);
        unpacked += entry.uncompressedSize;
      }
      if (unpacked > maxUnpackedMebibytes * 2 ** 20)
        throw pastLimit('The unpacked workbook', maxUnpackedMebibytes, 'MiB');
      if (unpacked > Math.max(harmlessBytes, bytes.length * maxInflation))
        throw pastLimit('The unpacked workbook', maxInflation, 'times its packed size');
      return new WorkbookPackage(zip, parts);
    } catch (cause) {
      throw cause instanceof Fault ? cause : notAWorkbook(cause);
    }
  }

  sizeOf(path: string): number {
    return this.#parts.get(path.toLowerCase())?.uncompressedSize ?? 0;
  }

  async *read(path: string): AsyncGenerator<string> {
    const entry = this.#parts.get(path.toLowerCase());
    if (!entry) throw notAWorkbook();
    try {
      yield* (await this.#zip.openReadStreamPromise(entry)).setEncoding('utf8') as AsyncIterable<string>;
    } catch (cause) {
      throw notAWorkbook(cause);
    }
  }
}

function notAWorkbook(cause?: unknown): Fault {
  const message = 'The file is damaged, has a password or is not a workbook. Save it again as XLSX or CSV.';
  return new Fault('FILE_UNREADABLE', message, { cause });
}
