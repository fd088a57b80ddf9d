/**
 * Copies a text that may still be on its way, and tells whether that worked. There is no clipboard on plain HTTP, and
 * a browser may refuse it anywhere.
 *
 * Call this in the click itself, before any `await`: Safari refuses later calls, but waits for a promised item.
 */
export async function copy(text: Promise<string>): Promise<boolean> {
  const blob = text.then((whole) => new Blob([whole], { type: "text/plain" }));
  // The caller reports a text that never comes.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}
