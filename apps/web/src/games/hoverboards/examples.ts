import { kata } from "@games/hoverboards/check";
import { emptyRace } from "@games/hoverboards/edit";
import type { Example } from "../../worker/engine";

const GRAND_PRIX = String.raw`7
                                          |
            __                            |
           /  \         ___               |
          _\__/__      /   \          ____|
     ____/       \    /     \    ___      |
    /             \   \     /   /         |
___/_______________\___\___/___/__________|
Participant Ada
Action 2 ramp_up
Action 8 ramp_up
Action 12 loop
Action 16 ramp_down
Action 30 ramp_up
Action 35 jump 3
Participant Grace
Action 5 jump 3
Action 11 jump 3
Action 17 jump 2
Action 24 loop
Action 26 loop
Action 36 jump 2
Participant Alan
Action 2 ramp_up
Action 7 jump 3
Action 16 jump 4
Action 25 loop
Action 30 ramp_up
`;

export const EXAMPLES: readonly [Example, ...Example[]] = [
  { name: "Grand prix", text: GRAND_PRIX },
  ...kata().examples.map((text, index) => ({ name: `The statement's race ${index + 1}`, text })),
  { name: "An empty course to draw on", text: emptyRace(), startLabel: "Start drawing" },
];
