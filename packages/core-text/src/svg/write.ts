import { InputError } from "../input/input-error";
import { printable } from "../text/wording";
import { type Child, shape } from "./shape";

/** A standalone picture. */
export interface Picture {
  /** The size in pixels, which are also the units of its shapes. */
  readonly width: number;
  readonly height: number;
  /** What it shows, for a screen reader. */
  readonly title: string;
  /** A style sheet for its shapes. */
  readonly style?: string | undefined;
  readonly shapes: readonly Child[];
}

/** Writes a picture as an SVG file, with each of its shapes on a line. It refers to nothing outside itself. */
export function writeSvg({ width, height, title, style, shapes }: Picture): string {
  const head = [shape("title", {}, [title]), style !== undefined && shape("style", {}, [style.replace(/\s+/g, " ")])];
  const lines = [...head, ...shapes].filter(Boolean).map(write);
  const [across, down] = [rounded(width), rounded(height)];
  const size = `width="${across}" height="${down}" viewBox="0 0 ${across} ${down}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img">\n${lines.join("\n")}\n</svg>\n`;
}

/**
 * Refuses a picture that would be too large to open or to read. Call it before making the shapes.
 *
 * @param things - What is counted, in the plural, such as `"tiles"`.
 * @throws InputError `too-large`
 */
export function checkPictureSize(count: number, limit: number, things: string): void {
  if (count <= limit) return;
  const message = `this is too large for a picture: it has ${count} ${things}, and the limit is ${limit}`;
  const hint = "Use a smaller input. The plain answer and the explanation have no such limit.";
  throw new InputError("too-large", message, { hint });
}

function write(child: Child): string {
  if (!child) return "";
  if (typeof child === "string") return escapeText(child);
  let start = `<${child.tag}`;
  for (const [name, value] of Object.entries(child.attributes)) {
    if (value !== undefined) start += ` ${name}="${typeof value === "number" ? rounded(value) : escapeText(value)}"`;
  }
  const content = child.children.map(write).join("");
  return content === "" ? `${start}/>` : `${start}>${content}</${child.tag}>`;
}

function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML has no way to write most control characters, half of a surrogate pair, U+FFFE or U+FFFF. They are replaced. */
function escapeText(text: string): string {
  return printable(text).replace(/[&<>"\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? "\ufffd");
}
