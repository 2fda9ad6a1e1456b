import { useEffect, useState } from "preact/hooks";
import { Problem } from "../shared/controls";
import { useKeptFocus } from "../shared/focus";
import type { Host } from "../shared/host";
import { LeaveProjector, useProjector } from "../shared/Projector";
import { useScreen } from "../shared/screen";
import { CoachPanel, ReviewButtons } from "./Coach";
import { ComputerOffer, ComputerPanel, useComputer } from "./Computer";
import { Chip, classes } from "./Drawing";
import { Editor } from "./Editor";
import { Figure } from "./Figure";
import { GamePanel } from "./GamePanel";
import { useHand } from "./hand";
import { Key } from "./Key";
import { PuzzleBar, PuzzlesPanel } from "./Puzzles";
import { RulesPanel } from "./RulesPanel";
import { useReplay } from "./replay";
import { SolveProgress } from "./Solving";
import { HiddenBoard, SpokenBar, useVoice } from "./Spoken";
import { whatIsShown } from "./shown";
import { TurnButtons, TypedTurn } from "./TurnControls";
import { TurnsPanel } from "./TurnsPanel";
import type { PictureName, View } from "./types";

const PANELS = {
  Computer: ComputerPanel,
  Coach: CoachPanel,
  Puzzles: PuzzlesPanel,
  Turns: TurnsPanel,
  Rules: RulesPanel,
  Game: GamePanel,
};
type PanelName = keyof typeof PANELS;

export function App({ host }: { host: Host<View> }) {
  const board = useScreen(host);
  const { view, act } = board;
  const root = useKeptFocus<HTMLElement>();
  const projector = useProjector(root);
  const replay = useReplay(view);
  const hand = useHand(board, replay.skip);
  const shown = whatIsShown(view, hand, replay.frame);
  const [panel, setPanel] = useState<PanelName | null>(null);
  const [enlarged, setEnlarged] = useState<PictureName>("grid");

  useComputer(board, replay.frame !== null);
  useVoice(view);

  const hidden = Boolean(view.spoken?.hidden);
  const graphs = view.graphs && !hidden && !projector.on;
  const busy = view.editor !== null || view.review !== null;
  const main = graphs ? enlarged : "grid";
  const beside = (["grid", "letters", "numbers"] as const).filter((name) => name !== main);
  const figure = { board, hand, shown };
  const Panel = panel && !busy && PANELS[panel];
  const opener = (name: PanelName) => (
    <button
      key={name}
      type="button"
      class="quiet"
      disabled={busy}
      aria-expanded={panel === name && !busy}
      onClick={() => setPanel(panel === name ? null : name)}
    >
      {name}
    </button>
  );
  // On a phone a panel opens below the fold, where the tap would seem to have done nothing.
  useEffect(() => {
    if (panel) root.current?.querySelector(".aside > .panel")?.scrollIntoView({ block: "nearest" });
  }, [panel, root]);
  // On a phone the panels are below the board, so a choice made there has to bring it back.
  const backToBoard = () => {
    setPanel(null);
    root.current?.querySelector("header")?.scrollIntoView({ block: "nearest" });
  };

  return (
    <section
      ref={root}
      tabIndex={-1}
      aria-label="Numberlink"
      class={classes(
        "app numberlink",
        `mover-${view.side}`,
        graphs && "with-graphs",
        hidden && "unseen-board",
      )}
    >
      <header aria-live="polite">
        <h2>
          {view.side && <Chip side={view.side} />}
          {view.headline}
        </h2>
        <p class="prompt">{view.prompt}</p>
      </header>
      <div class="main">
        {hidden ? <HiddenBoard board={board} /> : <Figure name={main} {...figure} />}
      </div>
      <div class="turn">
        {view.editor ? (
          <Editor board={board} hand={hand} />
        ) : view.review ? (
          <ReviewButtons board={board} />
        ) : (
          <TurnButtons board={board} hand={hand} replay={replay} />
        )}
        <Problem text={board.problem} />
        {view.solution.solving && <SolveProgress board={board} />}
        <div class="advice" aria-live="polite">
          {[view.notice, view.hint?.sentence, view.analysis?.sentence].map(
            (sentence) => sentence && <p key={sentence}>{sentence}</p>,
          )}
        </div>
        <div class="explanation" aria-live="polite">
          {!board.problem && shown.sentences.map((sentence) => <p key={sentence}>{sentence}</p>)}
          {!board.problem && shown.sentences.length === 0 && !hidden && (
            <p class="note">Point at or tap any letter to see who defends it and who attacks it.</p>
          )}
        </div>
      </div>
      <div class="typing">
        <TypedTurn board={board} />
        <ComputerOffer board={board} />
        <PuzzleBar board={board} />
        <SpokenBar board={board} />
      </div>
      {!hidden && <Key />}
      <div class="tools">
        {(["Computer", "Coach", "Puzzles"] as const).map(opener)}
        <button
          type="button"
          class="quiet"
          disabled={busy}
          onClick={() => act({ type: "start_siege" }).then(backToBoard)}
        >
          Siege
        </button>
        <button
          type="button"
          class="quiet"
          disabled={hidden}
          aria-pressed={graphs}
          onClick={() => act({ type: "show_graphs", on: !view.graphs })}
        >
          Graphs
        </button>
        {(["Turns", "Rules", "Game"] as const).map(opener)}
      </div>
      <div class="aside">
        {Panel && (
          <div class="panel stack">
            <Panel board={board} done={backToBoard} project={projector.start} />
          </div>
        )}
        {graphs && (
          <div class="graphs">
            {beside.map((name) => (
              <Figure key={name} name={name} onEnlarge={() => setEnlarged(name)} {...figure} />
            ))}
          </div>
        )}
      </div>
      <LeaveProjector projector={projector} />
    </section>
  );
}
