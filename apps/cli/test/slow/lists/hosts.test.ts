import { testList } from "./list";

testList("hosts", { bothWays: true });
