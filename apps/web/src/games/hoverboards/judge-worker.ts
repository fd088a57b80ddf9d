import { kata, statedCases } from "@games/hoverboards/check";
import { handout } from "@games/hoverboards/handout";
import { expose } from "comlink";
import { JudgeService } from "../../solve/judge-service";

expose(new JudgeService(kata(), handout, statedCases));
