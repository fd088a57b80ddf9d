import { PassThrough } from "node:stream";
import { expect, vi } from "vitest";
import { games } from "./games";

/** Starts a command on a terminal of 80 by 24, and waits for its first picture. */
export async function open(argv, options = {}) {
  const state = { raw: false, written: "" };
  const keyboard = Object.assign(new PassThrough(), { setRawMode: (raw) => Object.assign(state, { raw }) });
  const screen = Object.assign(new PassThrough(), { columns: 80, rows: 24 });
  screen.on("data", (chunk) => Object.assign(state, { written: state.written + chunk }));
  const done = games(argv, { ...options, terminal: { keyboard, screen } });
  const shows = (text) =>
    vi.waitFor(() => expect(state.written.split("\x1b[H").at(-1)).toContain(text), { timeout: 20_000 });
  await shows("quit");
  return {
    done,
    keyboard,
    shows,
    press: (keys) => keyboard.write(keys),
    isRestored: () => !state.raw && state.written.endsWith("\x1b[?25h\x1b[?1049l"),
  };
}
