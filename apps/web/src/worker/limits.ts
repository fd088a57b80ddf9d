/** The largest input, in bytes of a file or characters of a text. */
export const MAX_INPUT: number = 10 * 2 ** 20;

/** The largest output. A race's grows as its map times its riders, so a small input can ask for any amount. */
export const MAX_OUTPUT: number = 64 * 2 ** 20;

/** The longest share link's payload. Chromium opens no address over 2 MiB. */
export const MAX_LINK = 2_000_000;

/** The message for something that is over a limit. */
export function tooLarge(what: string, limit: number, game: string): string {
  return `${what} is over this page's limit of ${limit / 2 ** 20} MiB. Use the command line: games ${game} FILE`;
}
