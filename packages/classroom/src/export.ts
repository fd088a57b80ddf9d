export { folderNotes } from "./export/folder-notes";
export { type Materials, packageFiles } from "./export/package-files";
export { isZip, writeZip } from "./zip";
