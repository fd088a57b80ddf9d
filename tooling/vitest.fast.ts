import { mergeConfig } from "vitest/config";
import shared from "../vitest.config.mts";

/** `npm test`: the tests that run in process, from the sources. */
export default mergeConfig(shared, {
  test: {
    include: ["{packages,apps}/*/test/*.test.{ts,tsx}"],
    maxWorkers: "100%",
    // Loading the sources anew for each file would double the time. So a helper must not add hooks when it is imported.
    isolate: false,
    restoreMocks: true,
  },
});
