/** How long one run may take, in milliseconds. The command line allows more, because there a run may start a process. */
export const TIMEOUT = 3000;
