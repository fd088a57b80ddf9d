/** Has the browser save a text as a file. */
export function download(name: string, text: string): void {
  // With the type of plain text, some browsers would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
