// What a program gets in place of a terminal, and of the files for its standard streams.
const fs = require("node:fs");
const { Readable } = require("node:stream");

const DEVICES = new Map([
  ["/dev/stdin", 0],
  ["/dev/stdout", 1],
  ["/dev/stderr", 2],
]);
/** The functions of `fs` that take a descriptor first, or either that or a path. */
const USERS = ["read", "readFile", "writeFile", "appendFile", "fstat"].flatMap((name) => [name, `${name}Sync`]);

function replace(holder, name, call) {
  holder[name] = new Proxy(holder[name], { apply: (real, _, [file, ...rest]) => call(real, file, rest) });
}

/** To wait for one key, a program sets raw mode or opens `/dev/tty`. That is a file, with one press of Enter. */
function standInForTerminal() {
  Readable.prototype.setRawMode = function () {
    return this;
  };
  const terminal = `${process.env.GAMES_CHECK_JOB}terminal`;
  for (const name of ["open", "openSync"]) {
    replace(fs, name, (real, file, rest) => {
      if (file !== "/dev/tty") return real(file, ...rest);
      fs.writeFileSync(terminal, "\r");
      return real(terminal, ...rest);
    });
  }
}

/** Makes `fs` take `/dev/stdin` and the like for the descriptors 0 to 2, and read 0 from the one that `stdin` gives. */
function standInForDevices(stdin = () => 0) {
  for (const name of USERS) {
    replace(fs, name, (real, file, rest) => {
      const target = DEVICES.get(file) ?? file;
      return real(target === 0 ? stdin() : target, ...rest);
    });
  }
  const succeed = (callback, result) => callback && process.nextTick(callback, null, result);
  const isStandard = (fd) => [...DEVICES.values()].includes(fd);
  replace(fs, "openSync", (real, file, rest) => DEVICES.get(file) ?? real(file, ...rest));
  replace(fs, "open", (real, file, rest) =>
    DEVICES.has(file) ? succeed(rest.at(-1), DEVICES.get(file)) : real(file, ...rest),
  );
  replace(fs, "closeSync", (real, fd) => (isStandard(fd) ? undefined : real(fd)));
  replace(fs, "close", (real, fd, [callback]) => (isStandard(fd) ? succeed(callback) : real(fd, callback)));
  for (const name of ["readFile", "writeFile"]) {
    replace(fs.promises, name, async (real, file, rest) =>
      (DEVICES.has(file) ? fs[`${name}Sync`] : real)(file, ...rest),
    );
  }
}

module.exports = { standInForTerminal, standInForDevices };
