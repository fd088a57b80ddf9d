// The yardstick: start Node.js, read the input, and write as many bytes as the answer has.
const [input, size] = process.argv.slice(2);
require("node:fs").readFileSync(input);
process.stdout.write(Buffer.alloc(Number(size), 0x20));
