import { expose } from "comlink";
import { Service } from "../../worker/service";
import { engine } from "./engine";

expose(new Service(engine));
