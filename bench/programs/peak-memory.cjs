// Preloaded into a process, it reports that process's peak memory in kilobytes, on file descriptor 3.
process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));
