import { isUtf8 } from "node:buffer";
import { constants, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { InputError, isInputError, printable } from "@games/core-text";
import { getFileNameLowLevel, openPromise, type Entry as ZipEntry, type ZipFile } from "yauzl";
import { assertWithin, type Item, isHidden, isLeftover, type Limit, type Listing } from "./item";

const UTF8_FLAG = 0x800;

/** Lists a zip without unpacking it. `name` is what errors call it. */
export async function readZip(file: string, name: string, limit: Limit): Promise<Listing> {
  const refuse = (error: Error): never => {
    if (isInputError(error) || "syscall" in error) throw error;
    const message = `${printable(name)} is damaged, or is a kind of zip that cannot be read (${printable(error.message)})`;
    throw new InputError("bad-zip", message);
  };
  // If yauzl decoded the names, one unsafe name would stop it from listing the others.
  const zip = await openPromise(file, { autoClose: false, decodeStrings: false }).catch(refuse);
  const items: Item[] = [];
  try {
    assertWithin(limit, zip.entryCount);
    for await (const entry of zip.eachEntry()) {
      const fileName = nameOf(entry);
      const path = fileName.split("/").filter((part) => part !== "" && part !== ".");
      if (path.length === 0 || path.some(isLeftover)) continue;
      const hiddenAt = path.findIndex(isHidden);
      if (hiddenAt >= 0) {
        items.push({ path: path.slice(0, hiddenAt + 1), size: 0 });
        continue;
      }
      const isLink = ((entry.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
      const copyTo = (target: string): Promise<void> => extract(zip, entry, target).catch(refuse);
      items.push(isLink || fileName.endsWith("/") ? { path, size: 0 } : { path, size: entry.uncompressedSize, copyTo });
    }
  } catch (error) {
    zip.close();
    refuse(error as Error);
  }
  return { items, close: (): void => zip.close() };
}

/** An entry's path, with `/` in place of any backslash. macOS writes UTF-8 without setting the flag that says so. */
function nameOf({ generalPurposeBitFlag: flags, fileNameRaw, extraFields }: ZipEntry): string {
  return getFileNameLowLevel(isUtf8(fileNameRaw) ? flags | UTF8_FLAG : flags, fileNameRaw, extraFields, false);
}

/** yauzl stops at the size that an entry declares, but leaves the checksum to us. */
async function extract(zip: ZipFile, entry: ZipEntry, target: string): Promise<void> {
  if (entry.isEncrypted()) throw new Error("it has a password");
  async function* verify(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    let checksum = 0;
    for await (const chunk of chunks) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error("a file does not match its checksum");
  }
  await pipeline(await zip.openReadStreamPromise(entry), verify, createWriteStream(target));
}
