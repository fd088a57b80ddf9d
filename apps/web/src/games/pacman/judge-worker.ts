import { kata, statedCases } from "@games/pacman/check";
import { handout } from "@games/pacman/handout";
import { expose } from "comlink";
import { JudgeService } from "../../solve/judge-service";

expose(new JudgeService(kata(), handout, statedCases));
