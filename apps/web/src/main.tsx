import { render } from "preact";
import { App } from "./page/app";
import { startRouting } from "./page/route";
import "./styles/index.css";

startRouting();
render(<App />, document.body);
