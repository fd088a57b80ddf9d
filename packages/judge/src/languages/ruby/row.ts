import { install, type LanguageRow } from "../row";
import standIns from "./stand_ins.rb?raw";

export const RUBY = {
  id: "ruby",
  name: "Ruby",
  extensions: [".rb"],
  debugPrint: "warn …",
  tool: {
    name: "Ruby",
    commands: ["ruby"],
    probe: ["-e", "puts 'path=' + RbConfig.ruby"],
    location: [/^path=(.+)/m, ""],
    install: install("ruby", "ruby", "RubyInstallerTeam.Ruby.3.4"),
  },
  commands: ({ tool, entry, write }) => ({
    compile: [tool, "-c", entry],
    run: [tool, "-EUTF-8", "-r", write("stand_ins.rb", standIns), entry],
  }),
  foreignFrames: /^\s+from (\/|\w:|<internal:).*\n|^(\/|\w:|<internal:).*?:in [`'].*?': /gm,
} as const satisfies LanguageRow;
