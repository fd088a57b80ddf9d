export { packageFiles } from "./export/package-files";
export { zipPackage } from "./export/zip";
