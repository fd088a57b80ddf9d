// Loaded before a program. Node.js queues what does not fit in a pipe, and process.exit() would throw that away.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
