import type { Position } from "@games/core-text";
import type { Entity } from "../rules/entities";

/** A line above the entities that was taken for a title or a header, and not played. */
export interface Header {
  readonly line: number;
  readonly text: string;
}

/** The entities of a file, in order, from `parseSequence`. It keeps two bytes for each. */
export class Sequence implements Iterable<Entity> {
  /** The number of entities. */
  readonly length: number;
  /** The lines that were skipped above the entities. Tell the user about them. */
  readonly headers: readonly Header[];
  /** @internal Where an entity was written. It reads the text again, so use it only for errors. */
  readonly positionOf: (index: number) => Position;
  private readonly entities: readonly Entity[];
  private readonly indices: Uint16Array;

  /** @internal For the parser. `indices` point into `entities`. */
  constructor(
    entities: readonly Entity[],
    indices: Uint16Array,
    headers: Header[],
    positionOf: Sequence["positionOf"],
  ) {
    // A copy, since the given array may be frozen, and indexing a frozen array is several times slower.
    this.entities = [...entities];
    this.indices = indices;
    this.length = indices.length;
    this.headers = headers;
    this.positionOf = positionOf;
  }

  /** The entity at an index, from 0 to `length - 1`. */
  at(index: number): Entity {
    return this.entities[this.indices[index] as number] as Entity;
  }

  *[Symbol.iterator](): Iterator<Entity> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }
}
