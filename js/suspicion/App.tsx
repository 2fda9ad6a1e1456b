import { useState } from "preact/hooks";
import { Problem, submitting } from "../shared/controls";
import { useKeptFocus } from "../shared/focus";
import type { Host } from "../shared/host";
import { type Screen, useScreen } from "../shared/screen";
import { Graph } from "./Graph";
import type { View } from "./types";

const EXAMPLE = "Erik: rock, towel\nMelissa: ocean, sad\nShane: shell, beach\nMia: sky, cold";

export function App({ host }: { host: Host<View> }) {
  const screen = useScreen(host);
  const { graph, typed } = screen.view;
  const root = useKeptFocus<HTMLElement>();
  return (
    <section ref={root} tabIndex={-1} aria-label="Suspicion graph" class="app">
      {graph ? (
        <Graph graph={graph} screen={screen}>
          {typed !== null && (
            <button type="button" onClick={() => screen.act({ type: "edit_clues" })}>
              Change the clues
            </button>
          )}
        </Graph>
      ) : (
        <ClueSheet screen={screen} />
      )}
    </section>
  );
}

function ClueSheet({ screen }: { screen: Screen<View> }) {
  const [text, setText] = useState(screen.view.typed ?? "");
  return (
    <form class="paper stack" onSubmit={submitting(() => screen.act({ type: "type_clues", text }))}>
      <h2>Clues from a game on paper</h2>
      <label class="stack">
        Type a line for each player, in speaking order: the name, a colon, and the clues.
        <textarea
          rows={6}
          dir="auto"
          spellcheck={false}
          placeholder={EXAMPLE}
          data-start
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        Draw the graph
      </button>
      <Problem text={screen.problem} />
    </form>
  );
}
