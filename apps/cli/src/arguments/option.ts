export interface Option {
  readonly name: string;
  /** What its value is called in the help; none for a flag. */
  readonly value?: string;
  readonly about: string;
}
