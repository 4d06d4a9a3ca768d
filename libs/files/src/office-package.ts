import { Fault } from '@answergraph/service/fault';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';

const maxParts = 10_000;
const maxUnpackedMebibytes = 2_048;
/** Office's XML packs ten to thirtyfold; deflate reaches a thousandfold on a file made to inflate. */
const maxInflation = 100;
const harmlessBytes = 16 * 2 ** 20;

export interface PackageMessages {
  /** Opens the message about a limit: "The workbook". */
  readonly subject: string;
  readonly damaged: string;
}

/** The zip archive of a DOCX or XLSX file. yauzl ends a part that inflates past the size it declared. */
export class OfficePackage {
  readonly #zip: ZipFile;
  readonly #parts: ReadonlyMap<string, Entry>;
  readonly #damaged: string;

  private constructor(zip: ZipFile, parts: ReadonlyMap<string, Entry>, damaged: string) {
    this.#zip = zip;
    this.#parts = parts;
    this.#damaged = damaged;
  }

  static async open(bytes: Uint8Array, { subject, damaged }: PackageMessages): Promise<OfficePackage> {
    const pastLimit = (limit: number, unit: string) =>
      new Fault('FILE_TOO_LARGE', `${subject} unpacks past the limit of ${limit.toLocaleString('en')} ${unit}.`);
    const parts = new Map<string, Entry>();
    try {
      const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
      if (zip.entryCount > maxParts) throw pastLimit(maxParts, 'parts');
      let unpacked = 0;
      for await (const entry of zip.eachEntry()) {
        parts.set(entry.fileName.toLowerCase(), entry);
        unpacked += entry.uncompressedSize;
      }
      if (unpacked > maxUnpackedMebibytes * 2 ** 20) throw pastLimit(maxUnpackedMebibytes, 'MiB');
      if (unpacked > Math.max(harmlessBytes, bytes.length * maxInflation))
        throw pastLimit(maxInflation, 'times its packed size');
      return new OfficePackage(zip, parts, damaged);
    } catch (cause) {
      throw cause instanceof Fault ? cause : new Fault('FILE_UNREADABLE', damaged, { cause });
    }
  }

  /** Unpacked, and 0 for a part that is missing. */
  sizeOf(path: string): number {
    return this.#parts.get(path.toLowerCase())?.uncompressedSize ?? 0;
  }

  async *read(path: string): AsyncGenerator<string> {
    const entry = this.#parts.get(path.toLowerCase());
    if (!entry) throw new Fault('FILE_UNREADABLE', this.#damaged);
    try {
      yield* (await this.#zip.openReadStreamPromise(entry)).setEncoding('utf8') as AsyncIterable<string>;
    } catch (cause) {
      throw new Fault('FILE_UNREADABLE', this.#damaged, { cause });
    }
  }
}
