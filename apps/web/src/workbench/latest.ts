import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";

export interface Answered<Question, Answer> {
  readonly question: Question;
  readonly answer: Answer;
}

/**
 * Keeps an answer up with a changing question. One is asked at a time and those in between are dropped, so a slow
 * worker never builds up a queue.
 */
export function latest<Question, Answer>(
  pose: () => Question,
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
    waiting = pose();
    if (!isBusy) untracked(drain);
  });
  return answered;
}
