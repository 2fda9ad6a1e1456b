import { useKeptFocus } from "../shared/focus";
import type { Host } from "../shared/host";
import { useScreen } from "../shared/screen";
import { ClueBoard, ScoreBoard } from "./Boards";
import { ClueTurn } from "./Clue";
import { Menu } from "./Menu";
import { PrivateTurn } from "./PrivateTurn";
import { BetweenMatches } from "./Reveal";
import { Setup } from "./Setup";
import type { Table, View } from "./types";

export function App({ host }: { host: Host<View> }) {
  const screen = useScreen(host);
  const { view } = screen;
  const root = useKeptFocus<HTMLElement>();
  return (
    <section ref={root} tabIndex={-1} aria-label="LINQ" class="app linq" data-stage={view.stage}>
      {view.stage === "setup" ? (
        <Setup screen={{ ...screen, view }} />
      ) : (
        <Playing table={{ ...screen, view }} />
      )}
    </section>
  );
}

function Playing({ table }: { table: Table }) {
  const { view } = table;
  // A new key clears whatever the last player typed, picked or uncovered.
  const task = [view.match, view.round, view.stage, view.player].join();
  return (
    <div class="table">
      <div class="stage">
        <p class="caption">{view.caption}</p>
        <p class="unseen" aria-live="polite">
          {view.headline}. {view.reveal && view.prompt}
        </p>
        {view.stage === "look" || view.stage === "sheet" ? (
          <PrivateTurn key={task} table={table} />
        ) : view.stage === "clue" ? (
          <ClueTurn key={task} table={table} />
        ) : (
          <BetweenMatches table={table} />
        )}
      </div>
      <div class="boards stack">
        <ClueBoard view={view} />
        <ScoreBoard view={view} />
      </div>
      <Menu key={`menu${task}`} table={table} />
    </div>
  );
}
