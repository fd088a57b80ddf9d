import { delimiter } from "node:path";
import { beforeEach, describe, vi } from "vitest";
import { testList } from "./list";

/** The folders that hold JDK 25, .NET 10 and Python 3.15, written as PATH is. */
const NEWEST = process.env.GAMES_NEWEST_PATH;

describe.runIf(NEWEST)("with the newest toolchains", () => {
  beforeEach(() => void vi.stubEnv("PATH", NEWEST + delimiter + process.env.PATH));
  testList("toolchains");
});
