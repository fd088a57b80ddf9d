import { testList } from "./list";

testList("verdicts");
