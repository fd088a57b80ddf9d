const KINDS = [
  ["setTimeout", setTimeout, clearTimeout],
  ["setInterval", setInterval, clearInterval],
  ["setImmediate", setImmediate, clearImmediate],
];

/** The global functions that start a timer, for one run. After `cancel`, none of their timers fires. */
function trackedTimers() {
  const started = [];
  const track = ([name, start, clear]) => {
    const apply = (_start, _this, args) => {
      const timer = start(...args);
      started.push(() => clear(timer));
      return timer;
    };
    return [name, new Proxy(start, { apply })];
  };
  const cancel = () => {
    for (const clear of started.splice(0)) clear();
  };
  return { globals: Object.fromEntries(KINDS.map(track)), cancel };
}

module.exports = { trackedTimers };
