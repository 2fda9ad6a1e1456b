import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { App as Game } from "../numberlink/App";
import type { View as GameView } from "../numberlink/types";
import { useKeptFocus } from "../shared/focus";
import type { Host } from "../shared/host";
import { useScreen } from "../shared/screen";
import { Chart } from "./Chart";
import { Comparison } from "./Comparison";
import type { View } from "./types";

const PAGES = { "Two readings": Comparison, "All 24": Chart };
type PageName = keyof typeof PAGES;

export function App({ host }: { host: Host<View> }) {
  const screen = useScreen(host);
  const { lab, game } = screen.view;
  const root = useKeptFocus<HTMLElement>();
  const [page, setPage] = useState<PageName>("Two readings");
  const Page = PAGES[page];

  // The chart is much taller than a game, which would otherwise open out of sight.
  const playing = game !== null;
  const wasPlaying = useRef(playing);
  useLayoutEffect(() => {
    if (playing && !wasPlaying.current) root.current?.scrollIntoView({ block: "nearest" });
    wasPlaying.current = playing;
  }, [playing]);

  return (
    <section ref={root} tabIndex={-1} aria-label="Rule lab" class="rulelab">
      {game && (
        <>
          <div class="return">
            <button type="button" onClick={() => screen.act({ type: "close_game" })}>
              Back to the lab
            </button>
          </div>
          <OpenGame host={host} first={game} />
        </>
      )}
      {lab && (
        <div class="app stack">
          <div class="row">
            <h2 class="grow">Rule lab</h2>
            {(Object.keys(PAGES) as PageName[]).map((name) => (
              <button
                key={name}
                type="button"
                class="quiet"
                aria-pressed={page === name}
                onClick={() => setPage(name)}
              >
                {name}
              </button>
            ))}
          </div>
          <Page screen={screen} lab={lab} />
        </div>
      )}
    </section>
  );
}

function OpenGame({ host, first }: { host: Host<View>; first: GameView }) {
  const [opening] = useState(first);
  const gameHost = useMemo<Host<GameView>>(() => {
    // The board hears that the game has closed a moment before it is taken off the page.
    let last = opening;
    return {
      view() {
        last = host.view().game ?? last;
        return last;
      },
      subscribe: (listener) => host.subscribe(listener),
      send: (action) => host.send(action),
      silence: host.silence,
      share: host.share?.bind(host),
    };
  }, [host, opening]);
  return <Game host={gameHost} />;
}
