/** The student who owns a file or folder at the top of a download. It is read from that file's or folder's name. */
export interface Owner {
  /** The same for all of one student's files, and for nobody else's. It can be a folder's name. */
  readonly key: string;
  /** The student's name; on Blackboard, their username; for a loose file or folder, its own name. */
  readonly name: string;
  /** The system that named it, and that system's id for the student. */
  readonly system?: "moodle" | "canvas" | "blackboard";
  readonly id?: string | undefined;
  /** Why the name does not tell whose work it is. */
  readonly doubt?: string | undefined;
  /** The path of the student's report, in the form that the system takes back as feedback. */
  readonly reportPath: string;
  /** Whether Canvas will ignore a report of that name. */
  readonly isReportIgnored?: boolean;
  /** On Blackboard, when it was handed in. Later attempts sort after earlier ones. */
  readonly attempt?: string;
  /** Its name without what the system put before it. Empty for a folder or a receipt that the system made. */
  readonly ownName: string;
}

/** What the teacher's sheet knows. It decides where a name can be split in several ways. */
export interface Roster {
  /** Whether Canvas could have written this name for the student with this id. */
  hasCanvasUser(name: string, id: string): boolean;
  hasUsername(username: string): boolean;
}

/** The owners of those names at the top of a download that one system wrote. */
export type OwnerFinder = (tops: readonly string[], roster: Roster | undefined) => ReadonlyMap<string, Owner>;
