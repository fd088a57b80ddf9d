import { createHash } from "node:crypto";

/**
 * The fingerprint of every starter that has been handed out. Students keep their handouts, so when a starter changes,
 * add its new fingerprint, which a test asks for, and keep the old one.
 */
const FINGERPRINTS = new Set([
  "11df50e49a05", // platform, Main.java
  "9e0faa6c05df", // platform, Program.cs
  "56cc7752bea7", // platform, solution.c
  "e9d184c6cc74", // platform, solution.cpp
  "c7caa45074cf", // platform, solution.js
  "2e5e4d60c1d4", // platform, solution.py
  "7041bc622b26", // platform, solution.ts
  "9367419efb35", // platform, solution.js, in its earlier form
  "898377ca477c", // platform, solution.py, in its earlier form
  "d11768c42669", // platform, solution.ts, in its earlier form
  "9e00e0b64fb9", // hoverboards, Main.java
  "a08798f0fedf", // hoverboards, Program.cs
  "e64de8db3de6", // hoverboards, solution.c
  "58b2b8c21f5e", // hoverboards, solution.cpp
  "09eab4cf3283", // hoverboards, solution.js
  "e4f15a16bcdf", // hoverboards, solution.py
  "a94692d32738", // hoverboards, solution.ts
  "28aa9b532e01", // hoverboards, solution.cjs, in its earlier form
  "97fc3b3b9efb", // pacman, Main.java
  "817bef8294c9", // pacman, Program.cs
  "8cf98b52fbd3", // pacman, solution.c
  "9b1d2407c87f", // pacman, solution.cpp
  "2669afca2d8b", // pacman, solution.js
  "688e0ee4ea24", // pacman, solution.py
  "81dc86ddf09f", // pacman, solution.ts
  "f9fa1ed30b64", // pacman, solution.cjs, in its earlier form
]);

/** The same for a text however it was saved: with any line ends, with a byte-order mark, or with no final line end. */
export function fingerprint(text: string): string {
  return createHash("sha256").update(text.trim().replace(/\r\n?/g, "\n")).digest("hex").slice(0, 12);
}

/** Whether a text is one of our starters, untouched. */
export function isStarter(text: string): boolean {
  return FINGERPRINTS.has(fingerprint(text));
}
