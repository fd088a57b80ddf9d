export { readPackage } from "./problem/read-package";
