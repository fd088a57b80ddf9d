// The shared styles come first, so that a game's own can override them.
import "./style.css";
import { render } from "preact";
import { App } from "./shell/app";
import { startRouting } from "./shell/route";

startRouting();
render(<App />, document.body);
