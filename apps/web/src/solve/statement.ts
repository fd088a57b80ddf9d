import { parse } from "marked";

/** One of our own statements as HTML, to go in a panel: it has no title, and its headings are one level lower. */
export function statementHtml(markdown: string): string {
  const body = markdown.replace(/^# .*/, "").replace(/^##+ /gm, "#$&");
  // A block that scrolls sideways must be reachable by keyboard.
  return parse(body, { async: false }).replaceAll("<pre>", '<pre tabindex="0">');
}
