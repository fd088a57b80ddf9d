// A host for a function or a whole program, as hosts/protocol.ts describes it: node host.cjs SCRIPTS.json MARKER
const { closeSync, openSync, readSync, ReadStream, writeSync } = require("node:fs");
const { devNull } = require("node:os");
const { resolve } = require("node:path");
const { Writable } = require("node:stream");
const { Script } = require("node:vm");
const errors = require("./errors.cjs");
const { standInForDevices, standInForTerminal } = require("./stand-ins.cjs");

const [programFile, marker] = process.argv.splice(2);
const { stringify } = JSON;
const compiled = new Map();
const program = {
  ...require(programFile),
  folder: process.cwd(),
  describe: (error) => errors.describe(error, entry),
  compile(code, filename) {
    if (!compiled.has(filename)) compiled.set(filename, new Script(code, { filename }));
    return compiled.get(filename);
  },
};
const entry = resolve(program.scripts[0].name);

function write(fd, bytes) {
  for (let done = 0; done < bytes.length; ) done += writeSync(fd, bytes, done);
}

function send(message) {
  const line = Buffer.from(`${marker}${stringify(message)}\n`);
  write(2, line);
  write(1, line);
}

/** Waits outside the event loop, so that an empty loop means that a run is over. Gives no words at the input's end. */
function readRequest(buffer) {
  let line = "";
  while (!line.endsWith("\n")) {
    const length = readSync(0, buffer);
    if (length === 0) return [];
    line += buffer.toString("latin1", 0, length);
  }
  const [verb, ...words] = line.slice(0, -1).split(" ");
  return [verb, ...words.map((word) => Buffer.from(word, "base64").toString())];
}

/** Each run gets standard streams of its own, because a program may end or change them. */
function renewStreams(errorFd) {
  const output = (fd) => Object.assign(new Writable({ write: (bytes, _, done) => done(write(fd, bytes)) }), { fd });
  const streams = {
    stdin: new ReadStream(null, { fd: 0, autoClose: false }),
    stdout: output(1),
    stderr: output(errorFd),
  };
  for (const [name, value] of Object.entries(streams))
    Object.defineProperty(process, name, { value, configurable: true });
}

async function serve() {
  const [buffer, { reallyExit }] = [Buffer.alloc(2 ** 16), process];
  let stdin;
  standInForTerminal();
  standInForDevices(() => stdin);
  for (let canGoOn = true; canGoOn; ) {
    send({ type: "ready" });
    const [verb, ...words] = readRequest(buffer);
    if (verb === undefined) break;
    stdin = openSync(verb === "call" ? devNull : words.shift(), "r");
    renewStreams(verb === "call" ? 1 : 2);
    canGoOn = await require(verb === "call" ? "./call-function.cjs" : "./run-program.cjs")(program, words, send);
    closeSync(stdin);
  }
  reallyExit(0);
}

serve();
