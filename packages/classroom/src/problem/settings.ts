import { join } from "node:path";
import { attempt, isInputError, isRecord, Lines, nearest, printable, quote } from "@games/core-text";
import { type Document, isNode, parseDocument } from "yaml";
import { FileError } from "../file-error";
import { type Comparison, parseFlags } from "./default-validator";
import type { PackageFolder } from "./package-folder";

/** The keys that decide a verdict: those of `problem.yaml`, and those of a group or a case. A dot stands for nesting. */
const PROBLEM_KEYS = ["validator_flags", "limits", "limits.time_limit", "limits.memory", "limits.output"];
const GROUP_KEYS = ["output_validator_args", "output_validator_flags"];

/** One YAML file of a package. A missing file sets nothing. Each method reads a key, and refuses a bad value at its place. */
export class Settings {
  private readonly source: string;
  private readonly document: Document;
  private readonly values: unknown;

  constructor(
    private readonly folder: PackageFolder,
    private readonly path: string,
  ) {
    const misnamed = path.replace(/yaml$/, "yml");
    if (misnamed !== path && folder.has(misnamed))
      throw folder.error(misnamed, "this file is not read", "Rename it to .yaml.");
    this.source = folder.has(path) ? folder.text(path).replace(/\r\n?/g, "\n") : "";
    this.document = parseDocument(this.source, { prettyErrors: false, logLevel: "silent" });
    const [fault] = this.document.errors;
    const hint = "Each line is `key: value`, indented with spaces. Put quotes around a value that has a colon.";
    if (fault) throw this.errorAt(fault.pos[0], `this is not valid YAML: ${printable(fault.message)}`, hint);
    try {
      this.values = this.document.toJS() ?? {};
    } catch (error) {
      // An alias with no anchor is found only now.
      throw this.errorAt(0, `this is not valid YAML: ${printable((error as Error).message)}`, hint);
    }
    if (!isRecord(this.values)) throw this.errorAt(0, "this file must hold keys and their values", hint);
    this.refuseStrayKeys();
  }

  /**
   * Packages have many keys that do not matter here, so an unknown one is ignored. But one that would change a verdict, if
   * it were spelt right and in its place, is refused.
   */
  private refuseStrayKeys(): void {
    const keysIn = (value: unknown): string[] => (isRecord(value) ? Object.keys(value) : []);
    const keys = [...keysIn(this.values), ...keysIn(this.get("limits")).map((name) => `limits.${name}`)];
    const [here, elsewhere] = this.path === "problem.yaml" ? [PROBLEM_KEYS, GROUP_KEYS] : [GROUP_KEYS, PROBLEM_KEYS];
    for (const key of keys.filter((each) => !here.includes(each) && !each.startsWith("input_"))) {
      const [meant] = [key, `limits.${key}`].flatMap((name) => nearest(name, [...here, ...elsewhere]) ?? []);
      if (meant === undefined) continue;
      const hint = here.includes(meant) ? `Did you mean ${meant}?` : `This file takes ${here[0]}.`;
      throw this.error(key, `the key ${quote(key)} has no effect here`, hint);
    }
  }

  /** A key's value. `limits.memory` is a key inside `limits`. */
  get(key: string): unknown {
    const inside = (value: unknown, name: string): unknown => (isRecord(value) ? value[name] : undefined);
    return key.split(".").reduce(inside, this.values) ?? undefined;
  }

  text(key: string): string | undefined {
    const value = this.get(key);
    return ["string", "number"].includes(typeof value) ? String(value) : undefined;
  }

  /** The words of a string, or of a list. */
  words(key: string): string[] {
    const items = [this.get(key) ?? []].flat();
    if (items.some((item) => typeof item === "object")) {
      throw this.error(key, `${key} must be words, or a list of words`, "Write them on one line, after the colon.");
    }
    return items.join(" ").match(/\S+/g) ?? [];
  }

  limit(key: string, unit: string, max: number): number | undefined {
    if (this.get(key) === undefined) return undefined;
    const value = Number(this.text(key));
    if (value > 0 && value <= max) return value;
    throw this.error(key, `${key} must be a number of ${unit}, above 0 and up to ${max}`, "Write it with no unit.");
  }

  /** The default validator's flags, if the key is there. */
  comparison(key: string): Comparison | undefined {
    if (this.get(key) === undefined) return undefined;
    const comparison = attempt(() => parseFlags(this.words(key)));
    if (isInputError(comparison)) throw this.error(key, comparison.message, comparison.hint);
    return comparison;
  }

  error(key: string, problem: string, hint: string | undefined): FileError {
    const node = this.document.getIn(key.split("."), true);
    return this.errorAt((isNode(node) && node.range?.[0]) || 0, problem, hint);
  }

  private errorAt(offset: number, problem: string, hint: string | undefined): FileError {
    const text = this.source;
    return new FileError(join(this.folder.root, this.path), problem, {
      ...new Lines(text).position(offset),
      text,
      hint,
    });
  }
}
