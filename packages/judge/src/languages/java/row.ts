import { install, type LanguageRow } from "../row";

/** For the compiler and for programs: text is UTF-8 on every system, and no file is left in the temporary folder. */
export const JVM_OPTIONS = [
  ...["file", "stdin", "stdout", "stderr"].map((name) => `-D${name}.encoding=UTF-8`),
  "-XX:-UsePerfData",
  // This collector starts soonest.
  "-XX:+UseSerialGC",
];
/** With only the JVM's simpler compiler, in one thread, a short run ends sooner and a long one later. */
export const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:CICompilerCount=1"];
const CLASS_PATH = `target/classes${globalThis.process?.platform === "win32" ? ";" : ":"}target/dependency/*`;

export const JAVA = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  debugPrint: "System.err.println(…)",
  tool: {
    name: "a Java Development Kit (JDK)",
    commands: ["javac"],
    // The JVM answers these by itself, without loading the compiler.
    probe: [...JVM_OPTIONS, ...QUICK_START, "-XshowSettings:properties", "-version"].map((option) => `-J${option}`),
    location: [/java\.home = (.+?)(?:[/\\]jre)?$/m, "bin/javac"],
    install: install(
      "openjdk-25-jdk (older releases have only default-jdk)",
      "--cask temurin",
      "EclipseAdoptium.Temurin.25.JDK",
    ),
  },
  foreignFrames: /^\t+(at (java|javax|jdk|sun|gamescheck)\..*|\.\.\. \d+ more)\r?\n/gm,
  packages: {
    projectFile: /^(pom\.xml|build\.gradle(\.kts)?)$/,
    declared: /<dependencies>[\s\S]*<\/dependencies>|\bdependencies\s*\{[\s\S]*/,
    missing: /error: package (?!java\.)(\S+) does not exist/g,
    howToRun: (file, start) =>
      file === "pom.xml"
        ? ["mvn compile dependency:copy-dependencies", `java -cp "${CLASS_PATH}" ${start}`]
        : ["gradle installDist", "build/install/NAME/bin/NAME"],
  },
} as const satisfies LanguageRow;
