import { testList } from "./list";

testList("running");
