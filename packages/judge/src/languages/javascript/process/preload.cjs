// Loaded before a whole program. Node.js queues what does not fit in a pipe, and process.exit() would throw that away.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);

const { standInForDevices, standInForTerminal } = require("./stand-ins.cjs");

standInForTerminal();
if (process.platform === "win32") standInForDevices();

process.on("uncaughtExceptionMonitor", (error) => {
  const isHandled = process.listenerCount("uncaughtException") > 0;
  if (!isHandled) require("./errors.cjs").crash(error, process.argv[1]);
});
