import { parse, parseInline } from "marked";

const STYLE = `
body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; }
code { padding: 0 0.2em; background: #f1f1f1; }
pre { overflow-x: auto; padding: 0.75rem; background: #f1f1f1; line-height: 1.2; }
pre code { padding: 0; }
table { border-collapse: collapse; }
th, td { padding: 0.25rem 0.75rem; border: 1px solid #ccc; text-align: left; }
`;

/** A statement as a page that needs no other file. DOMjudge shows it, because it compiles no LaTeX. */
export function toHtml(title: string, markdown: string): string {
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${parseInline(title, { async: false })}</title>
<style>${STYLE}</style>
</head>
<body>
${parse(markdown, { async: false })}</body>
</html>
`;
}
