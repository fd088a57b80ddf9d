import { kata, statedCases } from "@games/platform/check";
import { handout } from "@games/platform/handout";
import { expose } from "comlink";
import { JudgeService } from "../../solve/judge-service";

expose(new JudgeService(kata(), handout, statedCases));
