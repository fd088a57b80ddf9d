/** The codes of the errors that our packages throw. */
export type InputErrorCode =
  // Any game
  | ("empty" | "binary" | "not-utf8" | "too-large" | "bad-option" | "bad-argument")
  // Platform's text
  | (
      | "no-level"
      | "bad-level"
      | "short-level"
      | "bad-start"
      | "unknown-cell"
      | "uneven-rows"
      | "bad-json"
      | "stray-coin"
      | "several-levels"
      | "no-inputs"
      | "unknown-move"
    )
  // A Platform play
  | ("out-of-inputs" | "play-over" | "unsolvable")
  // A Hoverboards map
  | ("no-height" | "wrong-height" | "no-finish" | "collapsed-spaces")
  // Hoverboards' participants
  | ("no-participant" | "unknown-word" | "missing-word" | "extra-word" | "bad-number")
  // A Hoverboards plan
  | ("out-of-order" | "not-reached" | "past-the-finish" | "no-ramp" | "no-loop" | "short-jump" | "off-the-map" | "hole")
  // Pac-Man
  | ("unknown-entity" | "bad-maze" | "unreachable")
  // The judge
  | (
      | "bad-command"
      | "bad-kata"
      | "no-source"
      | "unknown-language"
      | "no-entry-point"
      | "missing-tool"
      | "broken-tool"
      | "no-sandbox"
      | "no-temporary-folder"
      | "busy-machine"
      | "unreadable-file"
      | "missing-library"
    )
  // Met only inside the page and the command
  | ("outside-statement" | "header" | "bad-gradebook");
