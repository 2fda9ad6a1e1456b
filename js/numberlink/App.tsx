import { useState } from "preact/hooks";
import { Problem } from "../shared/controls";
import { useKeptFocus } from "../shared/focus";
import type { Host } from "../shared/host";
import { useScreen } from "../shared/screen";
import { Chip, classes } from "./Drawing";
import { Editor } from "./Editor";
import { Figure } from "./Figure";
import { GamePanel } from "./GamePanel";
import { useHand } from "./hand";
import { Key } from "./Key";
import { RulesPanel } from "./RulesPanel";
import { useReplay } from "./replay";
import { whatIsShown } from "./shown";
import { TurnButtons, TypedTurn } from "./TurnControls";
import { TurnsPanel } from "./TurnsPanel";
import type { PictureName, View } from "./types";

const PANELS = { Turns: TurnsPanel, Rules: RulesPanel, Game: GamePanel };
type PanelName = keyof typeof PANELS;

export function App({ host }: { host: Host<View> }) {
  const board = useScreen(host);
  const { view, act } = board;
  const root = useKeptFocus<HTMLElement>();
  const replay = useReplay(view);
  const hand = useHand(board, replay.skip);
  const shown = whatIsShown(view, hand, replay.frame);
  const [panel, setPanel] = useState<PanelName | null>(null);
  const [enlarged, setEnlarged] = useState<PictureName>("grid");

  const main = view.graphs ? enlarged : "grid";
  const beside = (["grid", "letters", "numbers"] as const).filter((name) => name !== main);
  const figure = { board, hand, shown };
  const Panel = panel && !view.editor && PANELS[panel];

  return (
    <section
      ref={root}
      tabIndex={-1}
      aria-label="Numberlink"
      class={classes("app numberlink", `mover-${view.side}`, view.graphs && "with-graphs")}
    >
      <header aria-live="polite">
        <h2>
          {view.side && <Chip side={view.side} />}
          {view.headline}
        </h2>
        <p class="prompt">{view.prompt}</p>
      </header>
      <div class="main">
        <Figure name={main} {...figure} />
      </div>
      <div class="turn">
        {view.editor ? (
          <Editor board={board} hand={hand} />
        ) : (
          <TurnButtons board={board} hand={hand} replay={replay} />
        )}
        <Problem text={board.problem} />
        <div class="explanation" aria-live="polite">
          {!board.problem && shown.sentences.map((sentence) => <p key={sentence}>{sentence}</p>)}
          {!board.problem && shown.sentences.length === 0 && (
            <p class="note">Point at or tap any letter to see who defends it and who attacks it.</p>
          )}
        </div>
      </div>
      <TypedTurn board={board} />
      <Key />
      <div class="tools">
        <button
          type="button"
          class="quiet"
          aria-pressed={view.graphs}
          onClick={() => act({ type: "show_graphs", on: !view.graphs })}
        >
          Graphs
        </button>
        {(Object.keys(PANELS) as PanelName[]).map((name) => (
          <button
            key={name}
            type="button"
            class="quiet"
            disabled={view.editor !== null}
            aria-expanded={panel === name && !view.editor}
            onClick={() => setPanel(panel === name ? null : name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="aside">
        {Panel && (
          <div class="panel stack">
            <Panel board={board} />
          </div>
        )}
        {view.graphs && (
          <div class="graphs">
            {beside.map((name) => (
              <Figure key={name} name={name} onEnlarge={() => setEnlarged(name)} {...figure} />
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
