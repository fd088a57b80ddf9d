import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";

export interface Answered<Question, Answer> {
  readonly question: Question;
  readonly answer: Answer;
}

/**
 * Keeps the answer to a changing question up to date. One question is asked at a time, and then only the newest, so a
 * slow worker never builds up a queue.
 */
export function latest<Question, Answer>(
  currentQuestion: () => Question,
  ask: (question: Question) => Promise<Answer>,
  onFailure: (error: unknown) => void,
): ReadonlySignal<Answered<Question, Answer> | undefined> {
  const answered = signal<Answered<Question, Answer>>();
  let waiting: Question | undefined;
  let isBusy = false;
  const drain = async (): Promise<void> => {
    isBusy = true;
    for (let question = waiting; question !== undefined; question = waiting) {
      waiting = undefined;
      try {
        answered.value = { question, answer: await ask(question) };
      } catch (error) {
        onFailure(error);
      }
    }
    isBusy = false;
  };
  effect(() => {
    waiting = currentQuestion();
    if (!isBusy) untracked(drain);
  });
  return answered;
}

/** Resolves as soon as a condition holds. */
export async function until(condition: ReadonlySignal<boolean>): Promise<void> {
  let stop: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    stop = condition.subscribe((holds) => holds && resolve());
  });
  stop?.();
}
