// launch.cjs JOB: runs a command under Wine, where Node.js cannot use a pipe that it inherits from Unix.
// JOB is a JSON file with the arguments of spawnSync. The result takes its place.
const { spawnSync } = require("node:child_process");
const { readFileSync, writeFileSync } = require("node:fs");

const job = process.argv[2];
const { args, env, ...options } = JSON.parse(readFileSync(job, "utf8"));
const result = spawnSync(process.execPath, args, { ...options, env: { ...process.env, ...env } });
const { status, stdout, stderr, error } = result;
writeFileSync(job, JSON.stringify({ status, stdout, stderr: error?.message ?? stderr }));
