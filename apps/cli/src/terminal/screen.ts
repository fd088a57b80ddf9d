import { emitKeypressEvents, type Key } from "node:readline";
import { plainText, type StyledLine, type Viewport } from "@games/core-text/explain";
import type { Io, Terminal } from "../io/io";
import { SIGNAL_STATUS, Stop } from "../io/stop";
import { paint } from "./paint";

// The alternate screen, with no cursor and no wrapping; and back.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const HOME = "\x1b[H";
const CLEAR_RIGHT = "\x1b[K";
const CLEAR_BELOW = "\x1b[J";

/** Something to show on the whole screen. */
export interface TerminalView {
  draw(viewport: Viewport): StyledLine[];
  /** Handles a key, by its name (`left`, `space`, `f`) or its character (`+`). Returns true to close the view. */
  press(key: string): boolean | undefined;
  /** The milliseconds until the next `tick`, or undefined while nothing moves. */
  delay?(): number | undefined;
  tick?(): void;
}

/** In raw mode these keys arrive as characters, and the terminal sends no signal: Ctrl-C and Ctrl-\. */
const SIGNAL_KEYS = new Map([
  ["\x03", SIGNAL_STATUS.SIGINT],
  ["\x1c", SIGNAL_STATUS.SIGQUIT],
]);

/** The text that draws a view over what is on the screen. Clearing a line before writing it would flicker. */
function frameOf(view: TerminalView, screen: Terminal["screen"], colour: boolean): string {
  const [columns, rows] = [screen.columns || 80, screen.rows || 24];
  const lines = view.draw({ columns, rows, monochrome: !colour }).slice(-rows);
  const painted = [...paint(lines, { colour })].map((line, index) => {
    // At the right edge the cursor stays on the last character, which clearing would remove.
    const isFull = plainText(lines[index] ?? []).trimEnd().length >= columns;
    return line.slice(0, -1) + (isFull ? "" : CLEAR_RIGHT);
  });
  return HOME + painted.join("\r\n") + (lines.length < rows ? `\r\n${CLEAR_BELOW}` : "");
}

/** Shows a view until it closes or the user quits. The terminal is restored however that happens. */
export async function show(view: TerminalView, { keyboard, screen }: Terminal, io: Io): Promise<void> {
  const interruption = io.interruption();
  let timer: NodeJS.Timeout | undefined;
  let isOpen = true;
  let shown = "";
  let onResize = (): void => {};
  try {
    await new Promise<void>((resolve, reject) => {
      /** Applies a change, which returns true to close the view, and then draws the view. */
      const update = (change: () => unknown): void => {
        try {
          if (!isOpen) return;
          isOpen = change() !== true;
          if (!isOpen) return void resolve();
          const frame = frameOf(view, screen, io.stdout.colour);
          if (frame !== shown) screen.write(frame);
          shown = frame;
          clearTimeout(timer);
          const delay = view.delay?.();
          if (delay !== undefined) timer = setTimeout(() => update(() => view.tick?.()), delay);
        } catch (error) {
          reject(error);
        }
      };
      // A terminal that has closed fails with EIO, even while it is being restored, so this listener stays.
      keyboard.on("error", () => reject(new Stop(SIGNAL_STATUS.SIGHUP)));
      keyboard.on("end", resolve);
      interruption.addEventListener("abort", () => reject(interruption.reason));
      emitKeypressEvents(keyboard);
      keyboard.setRawMode(true);
      screen.write(ENTER);
      keyboard.on("keypress", (character: string | undefined, { name }: Key) => {
        const status = SIGNAL_KEYS.get(character ?? "");
        if (status !== undefined) reject(new Stop(status));
        else update(() => name === "q" || name === "escape" || view.press(name ?? character ?? ""));
      });
      onResize = (): void => {
        shown = "";
        update(() => false);
      };
      screen.on("resize", onResize);
      onResize();
    });
  } finally {
    isOpen = false;
    clearTimeout(timer);
    screen.off("resize", onResize);
    screen.write(LEAVE);
    keyboard.setRawMode(false);
    keyboard.destroy();
  }
}
