/**
 * Works on several items at once, but gives the results in the items' order, so that which is first never depends on
 * timing. `jobs` says how many, and may grow. When the caller stops, the work still under way is aborted and awaited.
 */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  jobs: () => number,
  outer: AbortSignal | undefined,
  work: (item: Item, signal: AbortSignal) => Promise<Result>,
): AsyncIterable<Result> {
  const running: { result: Promise<Result>; controller: AbortController }[] = [];
  const abortAll = (): void => {
    for (const { controller } of running) controller.abort(outer?.reason);
  };
  const oldest = async (): Promise<Result> => {
    const result = await running[0]?.result;
    running.shift();
    return result as Result;
  };
  outer?.addEventListener("abort", abortAll);
  try {
    for (const item of items) {
      outer?.throwIfAborted();
      const controller = new AbortController();
      const result = work(item, controller.signal);
      // A failure is thrown when its turn comes; until then it must not count as unhandled.
      result.catch(() => {});
      if (running.push({ result, controller }) >= jobs()) yield await oldest();
    }
    while (running.length > 0) yield await oldest();
  } finally {
    outer?.removeEventListener("abort", abortAll);
    abortAll();
    await Promise.allSettled(running.map(({ result }) => result));
  }
}
