import type { JSX } from "preact";

const LEAF = "#3fae5a";
const SHEET = "M-8 8V-1a8 8 0 0116 0v9l-2.7-2.5L2.7 8 0 5.5-2.7 8l-2.6-2.5z";

function stroke(d: string, colour: string, width = 1.5): JSX.Element {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
}

/** Each entity by its name, drawn around 0, 0 in a square of 20. */
export const DRAWINGS: Readonly<Record<string, JSX.Element>> = {
  Dot: <circle r={2.2} fill="var(--dot)" />,
  PowerPellet: (
    <>
      <circle r={8} fill="var(--dot)" opacity={0.25} />
      <circle r={5} fill="var(--dot)" />
    </>
  ),
  Cherry: (
    <>
      {stroke("M-4 3Q-2-5 4-8 3-3 4.5 4", LEAF)}
      <circle cx={-4.5} cy={3.5} r={4} fill="#e5384f" />
      <circle cx={4.5} cy={5} r={4} fill="#c92640" />
    </>
  ),
  Strawberry: (
    <>
      <path d="M0 9C-9 3-9-6 0-6s9 9 0 15z" fill="#ee4466" />
      {stroke("M-5-6l5 1.5L5-6M0-9v4.5", LEAF, 2)}
      {stroke("M-3.5-1v.3M0 0v.3M3.5-1v.3M-1.8 3.5v.3M1.8 3.5v.3", "#ffe9b0", 1.2)}
    </>
  ),
  Orange: (
    <>
      <circle cy={1.5} r={7.5} fill="#f7941d" />
      <path d="M0-5q1-5 7-4-1 5-7 4z" fill={LEAF} />
    </>
  ),
  Apple: (
    <>
      <path d="M0-4c8-5 11 5 5 11.5Q3 9.5 0 8q-3 1.5-5-.5C-11 1-8-9 0-4z" fill="#dd3b32" />
      {stroke("M0-4q0-3 2.5-5", "#9a6a3a")}
    </>
  ),
  Melon: (
    <>
      <path d="M-10-3a10 10 0 0020 0z" fill={LEAF} />
      <path d="M-7.5-3a7.5 7.5 0 0015 0z" fill="#ff7b8a" />
      {stroke("M-3.5-.5V0M0 1v.5M3.5-.5V0", "#4a2430", 1.3)}
    </>
  ),
  Galaxian: (
    <>
      <path d="M0-2l9 9-9-3-9 3z" fill="#22a9c9" />
      <path d="M0-9.5q5 6 3 14.5h-6q-2-8.5 3-14.5z" fill="#9b7bff" />
      {stroke("M0 6.5V9", "#f7941d", 2)}
    </>
  ),
  Bell: (
    <>
      <circle cy={6.5} r={2.4} fill="#b97d10" />
      <path d="M-8.5 6Q-6 3-6-2a6 6.5 0 0112 0q0 5 2.5 8z" fill="#f2b824" />
    </>
  ),
  Key: stroke("M-1.5-1.5a3.8 3.8 0 10-5.4-5.4 3.8 3.8 0 005.4 5.4L7.5 7.5M6 6L3.5 8.5M3 3L1 5", "#4fa8d8", 2.2),
  VulnerableGhost: (
    <>
      <path d={SHEET} fill="#4f74f0" />
      {stroke("M-3-3v.5M3-3v.5", "#fff", 2.2)}
      {stroke("M-3 2.8q3-2.5 6 0", "#fff", 1.1)}
    </>
  ),
  InvincibleGhost: (
    <>
      <path d={SHEET} fill="#ef4444" />
      <path d="M-6-4l5 2.2q-1 3-3.5 2T-6-4zM6-4L1-1.8q1 3 3.5 2T6-4z" fill="#fff" />
    </>
  ),
};
