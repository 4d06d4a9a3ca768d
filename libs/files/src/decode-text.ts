import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';

/** WHATWG's "decode": a byte order mark (UTF-8, UTF-16) decides. Without one, what is not UTF-8 is `otherwise`. */
export function decodeText(bytes: Uint8Array, otherwise = 'windows-1252'): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : otherwise);
}
