import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/**
 * Turns a file's bytes into text: UTF-8, or the encoding that a byte-order mark names. Bytes that do not fit become
 * U+FFFD, which every game's parser reports at its place.
 */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
