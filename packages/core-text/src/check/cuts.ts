/** Ranges to cut from `length` things when shrinking, as `[start, end)`: halves first, then quarters, down to ones. */
export function* cuts(length: number): Iterable<[start: number, end: number]> {
  for (let size = Math.ceil(length / 2); size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let end = length; end > 0; end -= size) yield [Math.max(0, end - size), end];
  }
}
