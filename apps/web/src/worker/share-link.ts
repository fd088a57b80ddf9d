import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import type { GameOptions, Input } from "./engine";
import { MAX_INPUT, MAX_LINK } from "./limits";

// People keep links, so this version must always open. A new format needs a new version.
const VERSION = "v1";

/** JSON can spend six bytes on a character. */
const MAX_INFLATED = 6 * MAX_INPUT + 1000;

/** An input as the end of an address: the version, a slash, and its JSON, deflated and in base64url. */
export async function pack({ text, options }: Input): Promise<string> {
  const deflated = new Blob([JSON.stringify({ text, options })]).stream().pipeThrough(new CompressionStream("deflate"));
  const payload = toBase64url(new Uint8Array(await new Response(deflated).arrayBuffer()));
  if (payload.length > MAX_LINK) throw new Error("This input is too large for a link. Send it as a file.");
  return `${VERSION}/${payload}`;
}

export async function unpack(link: string, checkOptions: (options: GameOptions) => void): Promise<Input> {
  const [, version = VERSION, payload = ""] = /^(v\d+)\/(.*)$/.exec(link) ?? [];
  if (version !== VERSION) throw new Error(`This link is in format ${version}, and this page reads only ${VERSION}.`);
  try {
    const { text, options = {} } = await inflate(fromBase64url(payload)).json();
    if (typeof text !== "string" || typeof options !== "object" || options === null)
      throw new TypeError("not an input");
    checkOptions(options);
    return { text, options };
  } catch {
    throw new Error("This link is damaged, perhaps cut short. Ask for it again; your own input is untouched.");
  }
}

function inflate(bytes: Uint8Array<ArrayBuffer>): Response {
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk: Uint8Array, output: TransformStreamDefaultController<Uint8Array>): void {
      size += chunk.length;
      if (size > MAX_INFLATED) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped));
}
