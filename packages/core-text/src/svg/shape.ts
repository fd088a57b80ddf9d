/** An element's attributes, under their SVG names, such as `stroke-width`. One that is undefined is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** What an element can hold. A string is always text, never markup. `false` and `undefined` are left out. */
export type Child = Shape | string | false | undefined;

/** An SVG element as plain data, so that a page can render it and `writeSvg` can write it. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly Child[];
}

/** Makes a {@link Shape}. The tag and the attributes' names are written as they are, so never take them from users. */
export function shape(tag: string, attributes: Attributes = {}, children: readonly Child[] = []): Shape {
  return { tag, attributes, children };
}

/** Where a sprite is placed, on a board whose cells are 1 wide. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  /** Clockwise, in degrees. */
  readonly turn: number;
}

/** Places shapes on a board. In their own coordinates, a cell is 24 wide. */
export function sprite({ x, y, turn = 0 }: Pick<Pose, "x" | "y"> & Partial<Pose>, children: readonly Child[]): Shape {
  const transform = `translate(${x.toFixed(3)} ${y.toFixed(3)}) rotate(${turn.toFixed(1)}) scale(0.041667)`;
  return shape("g", { transform }, children);
}
