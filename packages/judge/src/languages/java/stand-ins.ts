import { NOT_CODE } from "../code";

const STAND_INS = "gamescheck.StandIns";
/** The members that StandIns.java has under the same names. A static import of one is matched too. */
const MEMBERS = [
  String.raw`(?:java\.lang\.)?Thread(?:\.currentThread\(\))?\.sleep`,
  String.raw`(?:java\.lang\.)?System\.(?:exit|console\(\)\.read(?:Line|Password))`,
  String.raw`(?:java\.io\.)?FileDescriptor\.in`,
].join("|");
const UNIT = String.raw`(?:(?:java\.util\.concurrent\.)?TimeUnit\.)?(?:[A-Z]*SECONDS|MINUTES)`;
const REPLACED = new RegExp(String.raw`${NOT_CODE.source}|(?<![\w.$])(?:(${MEMBERS})\b|(${UNIT})\.sleep\()`, "gm");

/** A source whose calls such as `Thread.sleep` go to the stand-ins. Each line stays where it was. */
export function withStandIns(text: string): string {
  return text.replace(REPLACED, (notCode, member?: string, unit?: string) => {
    if (unit !== undefined) return `${STAND_INS}.sleep(${unit}, `;
    return member === undefined ? notCode : STAND_INS + member.slice(member.lastIndexOf("."));
  });
}
