import { render } from "preact";
import { App } from "./shell/app";
import { startRouting } from "./shell/route";
import "./style.css";

startRouting();
render(<App />, document.body);
