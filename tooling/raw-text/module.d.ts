/** `import text from "./file.md?raw"` gives a file's text. Vite knows this form; this folder teaches it to the rest. */
declare module "*?raw" {
  const text: string;
  export default text;
}
