import { type Remote, wrap } from "comlink";

/** Gives a worker's service, and its answer to a first question. It rejects if the worker cannot load. */
export async function connect<Service, Answer>(
  worker: Worker,
  ask: (service: Remote<Service>) => Promise<Answer>,
): Promise<[Remote<Service>, Answer]> {
  const failure = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  const service = wrap<Service>(worker);
  return [service, await Promise.race([ask(service), failure])];
}
