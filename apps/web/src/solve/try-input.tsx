import type { JSX } from "preact";
import { Button } from "../ui/button";
import type { UserSolution } from "./solution";
import { GoToLine, Sections, TaskVerdict } from "./task-view";

/** Runs the code on one input, and shows all that it prints. */
export function TryInput({ solution }: { readonly solution: UserSolution }): JSX.Element {
  const [task, input, suggested] = [solution.attempt.value, solution.input.value, solution.suggestedInput.value];
  const isExample = suggested === solution.assignment.example;
  return (
    <section class="try" aria-label="Try an input">
      <h3>Try an input</h3>
      <textarea
        aria-label="Input to try"
        rows={Math.min(8, input.split("\n").length + 1)}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={input}
        onInput={({ currentTarget }) => solution.typeInput(currentTarget.value)}
      />
      <div class="row">
        <Button icon="play" label="Try this input" onClick={() => solution.tryInput()} />
        {task?.isRunning && <Button icon="stop" label="Stop this run" onClick={() => task.stop()} />}
        {input !== suggested && (
          <Button
            label={isExample ? "Use the example" : "Use the failing case"}
            onClick={() => solution.typeInput(undefined)}
          />
        )}
        <GoToLine solution={solution} task={task} />
      </div>
      <TaskVerdict solution={solution} task={task} />
      <div class="outputs">{task?.result && <Sections sections={task.result.description.sections} />}</div>
    </section>
  );
}
