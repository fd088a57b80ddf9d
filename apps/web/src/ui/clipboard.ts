/** Whether the text was copied. There is no clipboard on plain HTTP, and a browser may refuse it anywhere. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
