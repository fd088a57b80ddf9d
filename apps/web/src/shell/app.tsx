import type { JSX } from "preact";
import { GAMES } from "../games/list";
import { NoticeBar } from "../ui/notice";
import { addressOf, type LoadedRoute, route, VIEWS, viewsOf } from "./route";

export function App(): JSX.Element {
  const shown = route.value;
  return (
    <div class="app" data-game={shown?.game.id}>
      <header class="masthead">
        <p class="brand">
          <img src="./icon.svg" alt="" width="28" height="28" />
          games
        </p>
        <nav aria-label="Games">
          {GAMES.map((game) => (
            <Link key={game.id} href={addressOf(game, shown?.view ?? VIEWS[0])} label={game.name} />
          ))}
        </nav>
        <p class="tagline">Programming katas. Nothing leaves your browser.</p>
      </header>
      {shown && <GamePage key={shown.game.id} {...shown} />}
      <NoticeBar />
    </div>
  );
}

function GamePage({ game, bench, Content }: LoadedRoute): JSX.Element {
  return (
    <main aria-busy={!bench.isSettled.value}>
      <div class="title row">
        <h1>{game.name}</h1>
        <p>{game.summary}</p>
        <nav aria-label="Views">
          {viewsOf(game).map((view) => (
            <Link key={view.path} href={addressOf(game, view)} label={view.label} />
          ))}
        </nav>
      </div>
      <Content game={game} bench={bench} />
    </main>
  );
}

function Link({ href, label }: { readonly href: string; readonly label: string }): JSX.Element {
  const isCurrent = route.value !== undefined && href === addressOf(route.value.game, route.value.view);
  return (
    <a class="tab" href={href} aria-current={isCurrent ? "page" : undefined}>
      {label}
    </a>
  );
}
