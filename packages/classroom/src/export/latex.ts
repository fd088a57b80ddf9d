import { lexer, type MarkedToken, type Token, type Tokens } from "marked";

/** The special characters that a backslash before them does not escape. */
const COMMANDS: Readonly<Record<string, string>> = {
  "\\": "textbackslash",
  "^": "textasciicircum",
  "~": "textasciitilde",
  "|": "textbar",
  "<": "textless",
  ">": "textgreater",
};

function escapeText(text: string): string {
  return text.replace(/[\\^~|<>#$%&_{}]/g, (special) =>
    special in COMMANDS ? `\\${COMMANDS[special]}{}` : `\\${special}`,
  );
}

function environment(name: string, lines: readonly string[], argument = ""): string {
  return [`\\begin{${name}}${argument}`, ...lines, `\\end{${name}}`].join("\n");
}

function table({ header, rows }: Tokens.Table): string {
  const row = (cells: readonly Tokens.TableCell[]): string =>
    `${cells.map((cell) => convertAll(cell.tokens)).join(" & ")} \\\\`;
  const lines = [row(header), "\\hline", ...rows.map(row)];
  return environment("center", [environment("tabular", lines, `{${"l".repeat(header.length)}}`)]);
}

function convert(token: MarkedToken): string {
  switch (token.type) {
    case "heading":
      return `\\${token.depth === 1 ? "problemname" : "section*"}{${convertAll(token.tokens)}}\n\n`;
    case "paragraph":
      return `${convertAll(token.tokens)}\n\n`;
    case "list": {
      const items = token.items.map((item) => `\\item ${convertAll(item.tokens).trim()}`);
      return `${environment(token.ordered ? "enumerate" : "itemize", items)}\n\n`;
    }
    case "table":
      return `${table(token)}\n\n`;
    case "code":
      return `${environment("verbatim", [token.text])}\n\n`;
    case "strong":
      return `\\textbf{${convertAll(token.tokens)}}`;
    case "codespan":
      return `\\texttt{${escapeText(token.text)}}`;
    case "text":
      return token.tokens ? convertAll(token.tokens) : escapeText(token.text).replace(/"([^"]*)"/g, "``$1''");
    case "space":
      return "";
    default:
      throw new Error(`A statement cannot use Markdown's ${token.type}, which has no LaTeX form here: ${token.raw}`);
  }
}

function convertAll(tokens: readonly Token[]): string {
  return tokens.map((token) => convert(token as MarkedToken)).join("");
}

/** A statement as the LaTeX fragment that Kattis wants. It needs no package, so lualatex and plasTeX both accept it. */
export function toLatex(markdown: string): string {
  return `${convertAll(lexer(markdown)).trimEnd()}\n`;
}

/** How many characters of a sample fit across a page of Kattis' PDF. */
const PAGE_COLUMNS = 76;

/** Replaces the macro with which Kattis' class prints a sample. Its arguments are a title and a file, twice. */
const WRAP_SAMPLES = String.raw`
% A sample has a line that is wider than the page, so the PDF wraps it. The web page does not need this.
\ifplastex\else
\def\wrappedsample#1#2{\par\noindent\begin{minipage}{\textwidth}\textsf{\textbf{#1}}
\lstinputlisting[basicstyle=\ttfamily,extendedchars=true,frame=single,breaklines=true,
postbreak=\mbox{$\hookrightarrow$\space}]{#2}\end{minipage}\par}
\def\sampletable#1#2#3#4{\wrappedsample{#1}{#2}\wrappedsample{#3}{#4}}
\fi
`;

/** What must follow a statement so that its samples, which Kattis prints after it, stay on the page. */
export function sampleLayout(samples: readonly string[]): string {
  const lines = samples.flatMap((sample) => sample.split("\n"));
  return lines.some((line) => line.length > PAGE_COLUMNS) ? WRAP_SAMPLES : "";
}
