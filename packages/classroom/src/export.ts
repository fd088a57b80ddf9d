export { folderNotes } from "./export/folder-notes";
export { type Materials, packageFiles } from "./export/package-files";
export { writeZip } from "./write-zip";
