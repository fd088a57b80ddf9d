import { install, type LanguageRow } from "../row";

/** These make a short run start sooner, and keep the JVM from leaving a file in the system's temporary folder. */
export const JVM_OPTIONS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

export const JAVA = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  debugPrint: "System.err.println(…)",
  tool: {
    name: "a Java Development Kit (JDK)",
    commands: ["javac"],
    probe: [...[...JVM_OPTIONS, "-XshowSettings:properties"].map((option) => `-J${option}`), "-version"],
    location: [/java\.home = (.+?)(?:[/\\]jre)?$/m, "bin/javac"],
    install: install("default-jdk", "--cask temurin", "EclipseAdoptium.Temurin.21.JDK"),
  },
  foreignFrames: /^\s+at (java|javax|jdk|sun)\..*\n/gm,
  packages: {
    projectFile: /^(pom\.xml|build\.gradle(\.kts)?)$/,
    declared: /<dependencies>[\s\S]*<\/dependencies>|\bdependencies\s*\{[\s\S]*/,
    missing: /error: package (?!java\.)(\S+) does not exist/g,
    howToRun: (file, start) =>
      file === "pom.xml"
        ? ["mvn compile dependency:copy-dependencies", `java -cp "target/classes:target/dependency/*" ${start}`]
        : ["gradle installDist", "build/install/NAME/bin/NAME"],
  },
} as const satisfies LanguageRow;
