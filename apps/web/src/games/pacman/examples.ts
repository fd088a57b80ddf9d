import type { Example } from "../../worker/engine";

const NIGHT_OUT = `\
Dot,Dot,Cherry,Dot,PowerPellet
VulnerableGhost,VulnerableGhost,Dot
Strawberry,InvincibleGhost,Dot,Orange
VulnerableGhost,VulnerableGhost,Apple
Dot,VulnerableGhost,Melon,Dot,Dot
InvincibleGhost,Galaxian,Dot,Bell,Dot
InvincibleGhost,Dot,InvincibleGhost
Key,Bell,InvincibleGhost,Dot
InvincibleGhost,Cherry,Dot
`;

export const EXAMPLES: readonly [Example, ...Example[]] = [
  { name: "A night out", text: NIGHT_OUT },
  { name: "Seven ghosts in a row", text: `PowerPellet,${"VulnerableGhost,".repeat(7)}Dot\n` },
  { name: "Exactly 10,000", text: "Galaxian,Bell,InvincibleGhost,InvincibleGhost,InvincibleGhost\n" },
];
