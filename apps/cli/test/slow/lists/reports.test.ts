import { testList } from "./list";

testList("reports");
