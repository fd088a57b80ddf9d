import { kata as hoverboards } from "@games/hoverboards/check";
import { kata as pacman } from "@games/pacman/check";
import { expect, it } from "vitest";

it("gives a program the user's own cases with the statement's spelling and spacing", () => {
  expect(pacman().cases("dot, Cherry\r\nvulnerable ghost\r\n")).toEqual(["Dot,Cherry,VulnerableGhost"]);
  const race = "2\n  _|\n_/_|\nParticipant Ada\nAction 0 ramp_up\n";
  expect(hoverboards().cases(`Input\r\n${race.replace("ramp_up", " Ramp-Up").replaceAll("\n", "\r\n")}`)).toEqual([
    race,
  ]);
});
