// Checks the programs of a list in ../../cases, whose README gives the fields.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, languageOf } from "@games/judge/languages";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { check, games, path } from "../../games";
import { isMissing } from "../built-cli";

/** The tool that a file or a folder needs, if it is not installed. */
function missingTool(source) {
  const files = statSync(source).isDirectory() ? readdirSync(source, { recursive: true }) : [source];
  const tools = LANGUAGES.filter((language) => files.some((file) => languageOf(file) === language)).map(
    (each) => each.tool,
  );
  return tools.find((tool) => tool?.commands.every((command) => isMissing(command, tool.probe)));
}

async function expectFailure(listed, { failure, checkpoints }) {
  const withStatus = (status) => checkpoints.filter((each) => each.status === status);
  const failedTopics = [...new Set(withStatus("failed").map(({ topic }) => topic))].sort();
  const unticked = checkpoints.filter(({ status }) => status !== "passed").map(({ topic }) => topic);
  const share = Math.round((100 * withStatus("passed").length) / checkpoints.length);
  const words = [...failure.hints, failure.stderr].join("\n");
  const titles = withStatus("failed").map(({ title }) => title);

  if (listed.topics) expect.soft(failure.topic ?? "none", "the topic").toBeOneOf(listed.topics);
  if (listed.failedTopics) expect.soft(failedTopics, "the failed topics").toEqual(listed.failedTopics.toSorted());
  if (listed.failedTopicsWithin)
    for (const topic of failedTopics) expect.soft(topic, "a failed topic").toBeOneOf(listed.failedTopicsWithin);
  for (const topic of listed.notTicked ?? []) expect.soft(unticked, "the topics with no tick").toContain(topic);
  if (listed.share) {
    expect.soft(share, "the share that passes").toBeGreaterThanOrEqual(listed.share[0]);
    expect.soft(share, "the share that passes").toBeLessThanOrEqual(listed.share[1]);
  }
  for (const id of listed.namesNot ?? []) expect.soft(failure.mistakes, "the mistakes").not.toContain(id);
  if (listed.says) expect.soft(words).toMatch(new RegExp(listed.says, "i"));
  if (listed.saysNot) expect.soft([words, ...titles].join("\n")).not.toMatch(new RegExp(listed.saysNot, "i"));

  if (failure.verdict !== "wrong-answer") return;
  const answer = await games([listed.game], { stdin: failure.input });
  expect(failure.expected.trimEnd(), "Expected").toBe(answer.stdout.trimEnd());
}

const findingsOf = ({ failure, checkpoints }) => ({ verdict: failure?.verdict, checkpoints });

/**
 * Defines a test for each program of a list. They run one after another in this process, because a check reads the
 * process's folder and environment, and has parallel runs of its own.
 */
export function testList(name) {
  const folder = path(`cases/${name}`);
  beforeEach(() => {
    const previous = process.cwd();
    process.chdir(folder);
    return () => process.chdir(previous);
  });
  afterEach(() => vi.unstubAllEnvs());

  for (const listed of JSON.parse(readFileSync(join(folder, "list.json"), "utf8"))) {
    it(`${listed.path}: ${listed.why}`, { timeout: 300_000 }, async ({ skip }) => {
      const tool = missingTool(listed.path);
      skip(tool !== undefined, `${tool?.name} is not installed`);
      for (const [variable, value] of Object.entries(listed.env ?? {})) vi.stubEnv(variable, value);

      const checkIt = () => check(listed.game, listed.path, "--count", "5", ...(listed.args ?? []));
      const report = await checkIt();
      const said = [report.failure?.verdict, report.failure?.hints, report.failure?.stderr].flat().join("\n");
      if (!listed.orPasses) expect(report.passed, said).toBe(listed.passes);
      if (!report.passed && !listed.passes) await expectFailure(listed, report);

      if (!report.hosted) return;
      vi.stubEnv("GAMES_NO_HOSTS", "1");
      expect(findingsOf(report), "with a host, against new processes").toEqual(findingsOf(await checkIt()));
    });
  }
}
