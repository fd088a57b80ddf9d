import { testList } from "./list";

testList("hosts");
