/** A name's letters and digits, in lower case. Numbers stay apart, so `Team 1.1` is not `Team 11`. */
export function simplified(name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.join(" ").replace(/(?<!\d) | (?!\d)/g, "");
}

/**
 * Whether a file could be named so for a student whose id it has. A system may change the order of the names, and drop
 * punctuation, accents or accented letters: `nezjos` agrees with `José Núñez`.
 */
export function namesAgree(inFile: string, inSheet: string): boolean {
  const letters = (name: string): string => [...(name.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [])].sort().join("");
  const forms = [inSheet.normalize("NFD"), inSheet.normalize().replace(/\P{ASCII}/gu, "")];
  return forms.map(letters).includes(letters(inFile.normalize("NFD")));
}
