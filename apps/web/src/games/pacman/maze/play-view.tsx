import { formatSequence } from "@games/pacman";
import type { Phase, Point } from "@games/pacman/maze";
import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/button";
import { hasModifier, preventFling, useAnimation, useWindowEvent } from "../../../ui/events";
import { Figure } from "../../../ui/figure";
import { Panel } from "../../../ui/panel";
import type { ViewProps } from "../../../workbench/game";
import { Match } from "./match";
import { MazePicture } from "./maze-picture";
import { directionOfKey, directionOfSwipe, isActionKey } from "./steering";
import "./style.css";

const PHASES: Readonly<Record<Phase, string>> = {
  ready: "Get ready!",
  playing: "",
  caught: "Caught!",
  cleared: "Room cleared!",
  over: "Game over",
};

const LONGEST_FRAME_MS = 100;

/** It is kept outside the view, so that going to another view only pauses the game. */
const current: Signal<Match | undefined> = signal();

export function PlayView({ bench }: ViewProps): JSX.Element {
  const { options } = bench.draft.content.value;
  const kept = current.value;
  const match = kept && (kept.state.value !== "new" || kept.options === options) ? kept : new Match(options);
  const { game } = match;
  const state = match.state.value;
  useEffect(() => {
    current.value = match;
    return () => match.pause();
  }, [match]);
  useWindowEvent("visibilitychange", () => document.hidden && match.pause());
  useAnimation(state === "running", LONGEST_FRAME_MS, match);

  const restart = (): void => {
    current.value = new Match(options);
  };
  const openReplay = (): Promise<void> =>
    bench.openInReplay("your game", { text: formatSequence(game.collisions), options: match.options });
  const action = {
    new: { label: "Start", icon: "play", onClick: (): void => match.resume() },
    running: { label: "Pause", icon: "pause", onClick: (): void => match.pause() },
    paused: { label: "Resume", icon: "play", onClick: (): void => match.resume() },
    over: { label: "Play again", icon: "restart", onClick: restart },
  } as const;
  useWindowEvent("keydown", (event) => {
    const direction = directionOfKey(event);
    if (hasModifier(event) || (direction === undefined && !isActionKey(event))) return;
    event.preventDefault();
    if (direction !== undefined) match.steer(direction);
    else if (!event.repeat) action[match.state.value].onClick();
  });
  return (
    <Panel title="Maze" area="maze" tools={<Button isPrimary {...action[state]} />}>
      <Playfield match={match} />
      <div class="tools row">
        <p class="hint">
          Steer with the arrow keys, WASD or swipes. Space or P pauses, or plays again. The rule options under Explore
          apply.
        </p>
        <div class="group row">
          {state === "paused" && <Button label="New game" icon="restart" onClick={restart} />}
          <Button
            label="Open in the replay"
            icon="open"
            isUnavailable={state === "running" || game.collisions.length === 0}
            onClick={openReplay}
          />
        </div>
      </div>
    </Panel>
  );
}

/** The part that is drawn again on every frame. */
function Playfield({ match }: { readonly match: Match }): JSX.Element {
  const { game, state, time } = match;
  const swipeStart = useRef<Point | undefined>(undefined);
  const follow = ({ type, clientX: x, clientY: y, buttons }: PointerEvent): void => {
    const from = type === "pointermove" && buttons !== 0 ? swipeStart.current : undefined;
    const direction = from && directionOfSwipe(from, { x, y });
    if (direction) match.steer(direction);
    // One finger can make several turns without lifting.
    if (direction || from === undefined) swipeStart.current = { x, y };
  };
  const message = { new: "Steer to start", paused: "Paused", over: PHASES.over, running: PHASES[game.phase] }[
    state.value
  ];
  return (
    <>
      <p class="tally">
        <Figure label="Score" value={game.result.points} />
        <Figure label="Lives" value={game.result.lives} />
        <Figure label="Room" value={game.room.number} />
      </p>
      <div class={`playfield ${state.value}`} onPointerDown={follow} onPointerMove={follow} onTouchMove={preventFling}>
        <MazePicture game={game} time={time.value} />
        <p class="banner" aria-live="polite">
          {message}
        </p>
      </div>
    </>
  );
}
