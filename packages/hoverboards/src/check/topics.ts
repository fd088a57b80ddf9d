import type { Topic } from "@games/core-text/check";

const topic = (title: string, rule: string): Topic => ({ title, rule: (): string => rule });

export const TOPICS = {
  format: topic(
    "input and output",
    "The input is the height, the map's rows with row 0 last, and then each Participant line with its Action lines. For " +
      'each participant, print a full-size map with only their path in it, padded with spaces, and then "NAME score is N".',
  ),
  ride: topic(
    "riding",
    "The rider starts at column 0, row 0, and moves right, taking each action at its column. A ridden cell is worth its " +
      "row, each time, and is drawn _ unless this rider has already drawn a slash there.",
  ),
  finish: topic(
    "the finish line",
    "The ride ends in the last column, on the row of arrival. That cell is drawn |, and is worth its row like any other.",
  ),
  jump: topic(
    "jumps",
    "After the action's cell, jump N visits N cells one row up, drawn with dots, through any terrain, but stops before " +
      "the last column. Each is worth that row, and the rider arrives on that row, in the next column.",
  ),
  fall: topic(
    "falls",
    "A rider who arrives at a blank cell falls through any slashes to the first _, or else to row 0, before any action. " +
      "Cells passed on the way are neither drawn nor scored. Any other cell holds the rider, even a slash.",
  ),
  "ramp-up": topic(
    "ramps up",
    "After the action's cell, ramp_up visits and draws each / up the diagonal, each worth its own row. The rider arrives " +
      "one column right of the last /, and one row above it.",
  ),
  "ramp-down": topic(
    "ramps down",
    "After the action's cell, ramp_down visits and draws each \\, starting one row down and going diagonally down if it " +
      "can, or else along the row. Each is worth its own row. The rider arrives right of the last \\, on its row.",
  ),
  loop: topic(
    "loops",
    "After any fall, a lap visits all six sides anticlockwise, from the action's cell to the cell before it, and draws " +
      "each cell with its own glyph. It turns at the first cell where the next side's glyph is, except on the lower left " +
      "side: that turns only on reaching the floor's row, even past another _. Then the start cell is visited again.",
  ),
} as const;

export type TopicId = keyof typeof TOPICS;
