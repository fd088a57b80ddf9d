import ts from "typescript";

/** A change to one line of a solution. */
export interface Change {
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
  /** The topic of the changed line: that of the last `// topic: NAME` comment above it. */
  readonly topic: string;
  /** The line's number and the change, such as `12: < → <=`. */
  readonly description: string;
}

const OPERATORS: Readonly<Record<string, readonly string[]>> = {
  "<": ["<="],
  "<=": ["<"],
  ">": [">="],
  ">=": [">"],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "/": ["*"],
  "+=": ["-=", "="],
  "-=": ["+="],
  "*=": ["+="],
};

/** What a piece of code can be replaced with. The same table serves every solution. */
function replacements(node: ts.Node): readonly string[] {
  const text = node.getText();
  if (ts.isNumericLiteral(node)) return [1, -1].map((step) => `(${Number(node.text) + step})`);
  if (ts.isStringLiteral(node)) return ['"?"'];
  if (ts.isExpressionStatement(node) || ts.isBreakOrContinueStatement(node)) return [";"];
  if (ts.isPostfixUnaryExpression(node)) return [text.replace(/(\+\+|--)$/, (sign) => (sign === "++" ? "--" : "++"))];
  if (ts.isIfStatement(node.parent) && node === node.parent.expression) return ["false"];
  if (ts.isBinaryExpression(node.parent) && node === node.parent.operatorToken) return OPERATORS[text] ?? [];
  return text === "true" ? ["false"] : text === "false" ? ["true"] : [];
}

/** Every node of a script, parents first. */
export function nodesOf(source: string): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  ts.createSourceFile("solution.js", source, ts.ScriptTarget.Latest, true).forEachChild(visit);
  return nodes;
}

/** Every one-line change to a solution, but for its lines under `// topic: none`. */
export function* changes(source: string): Iterable<Change> {
  for (const node of nodesOf(source)) {
    const [before, text] = [source.slice(0, node.getStart()), node.getText()];
    const topic = [...before.matchAll(/\/\/ topic: ([\w-]+)/g)].at(-1)?.[1] ?? "none";
    if (topic === "none" || text.includes("\n")) continue;
    for (const replacement of replacements(node)) {
      const description = `${before.split("\n").length}: ${text} → ${replacement}`;
      yield { start: before.length, end: node.end, replacement, topic, description };
    }
  }
}

/** A solution with some changes, each to a different line. */
export function mutant(source: string, made: readonly Change[]): string {
  return made
    .toSorted((a, b) => b.start - a.start)
    .reduce((text, { start, end, replacement }) => text.slice(0, start) + replacement + text.slice(end), source);
}
