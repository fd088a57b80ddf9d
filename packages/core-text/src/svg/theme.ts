/** The colours of the page's light theme and its fonts, which every game's picture shares. */
export const THEME = {
  panel: "#ffffff",
  line: "#e1dfd8",
  ink: "#1d1f2e",
  dim: "#5d6073",
  good: "#0f7243",
  bad: "#bd2237",
  prize: "#925a00",
  sans: "'Segoe UI', Roboto, 'Noto Sans', 'Liberation Sans', Helvetica, sans-serif",
  mono: "Menlo, Consolas, 'DejaVu Sans Mono', monospace",
} as const;
