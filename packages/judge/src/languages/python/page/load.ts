// Pyodide's version is exact in package.json, because we rely on two things that it does not document: it gets its files
// through the global `fetch` (below), and it reads its interrupt buffer as a plain property (worker.ts). Before you
// change the version, run the page's tests of Solve, and renew `SIZE`.
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import wasmUrl from "pyodide/pyodide.asm.wasm?url";
import { info } from "pyodide/pyodide-lock.json";
import libraryUrl from "pyodide/python_stdlib.zip?url";

/** About how many bytes the two files hold. A server that compresses them does not say. */
const SIZE = 12_200_000;

/** Starts Pyodide from the site's own files, and reports the share of them that has arrived. */
export async function loadPython(onProgress: (share: number) => void): Promise<PyodideAPI> {
  let received = 0;
  const count = (bytes: number): void => {
    received += bytes;
    onProgress(Math.min(1, received / SIZE));
  };
  const [wasm, library] = await Promise.all([download(wasmUrl, count), download(libraryUrl, count)]);
  onProgress(1);
  // Pyodide shows no progress, and waits for ever if a file fails. So it is handed the files that are already here.
  globalThis.fetch = async (url: RequestInfo | URL): Promise<Response> => {
    if (String(url).endsWith(".wasm")) return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
    return new Response(library);
  };
  const lockFileContents = JSON.stringify({ info, packages: {} });
  return loadPyodide({ indexURL: "./", packageBaseUrl: "./", createPyodideModule, lockFileContents });
}

async function download(url: string, onBytes: (bytes: number) => void): Promise<Blob> {
  const { ok, body, headers } = await fetch(url);
  // Some hosts answer for a missing file with the home page.
  if (!ok || body === null || headers.get("Content-Type")?.includes("html")) throw new Error(`${url} is missing`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk: Uint8Array, controller: TransformStreamDefaultController<Uint8Array>): void {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).blob();
}
