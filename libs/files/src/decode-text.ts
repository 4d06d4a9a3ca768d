import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';

/** WHATWG's "decode": a byte order mark (UTF-8, UTF-16) decides. Without one, what is not UTF-8 is `otherwise`. */
export function decodeText(bytes: Uint8Array, otherwise = 'windows-1252'): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : otherwise);
}

/** What `decodeText` reads, as UTF-8 with no byte order mark. A file that is UTF-8 already is not copied. */
export function toUtf8(bytes: Uint8Array): Buffer {
  if (!isUtf8(bytes)) return Buffer.from(decodeText(bytes));
  const utf8 = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return utf8.toString('utf8', 0, 3) === '\uFEFF' ? utf8.subarray(3) : utf8;
}
