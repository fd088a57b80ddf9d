import { testList } from "./list";

testList("running", { bothWays: true });
