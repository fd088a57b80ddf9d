/** The text of a script that defines `engine.answer`, the `answer` of a game's package. See engine-script.ts. */
declare module "*?engine" {
  const script: string;
  export default script;
}
