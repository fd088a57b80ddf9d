import type { Participant } from "../rules/participant";

/** The rider who was selected before an edit, and how many riders there were. */
interface Selection {
  readonly index?: number;
  readonly name?: string | undefined;
  readonly count?: number;
}

/** The index of the selected rider after an edit. If riders have come or gone, it is the nearest with that name. */
export function followRider(participants: readonly Participant[], { index = 0, name, count }: Selection): number {
  if (count !== undefined && count !== participants.length) {
    for (let distance = 0; distance < Math.max(count, participants.length); distance++) {
      const found = [index + distance, index - distance].find((each) => participants[each]?.name === name);
      if (found !== undefined) return found;
    }
  }
  return Math.max(0, Math.min(index, participants.length - 1));
}

/** The rider who has a name, or else the first whose name holds it. With `after`, the next whose name holds it. */
export function findRider(participants: readonly Participant[], name: string, after?: number): number | undefined {
  const wanted = name.toLowerCase();
  const nameOf = (index: number): string => (participants[index] as Participant).name.toLowerCase();
  const matches = [...participants.keys()].filter((index) => nameOf(index).includes(wanted));
  return matches.find((index) => (after === undefined ? nameOf(index) === wanted : index > after)) ?? matches[0];
}
