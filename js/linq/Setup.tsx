import { useRef, useState } from "preact/hooks";
import { OpenFile, Problem, plainTyping, submitting } from "../shared/controls";
import type { Screen } from "../shared/screen";
import type { SetupView } from "./types";

export function Setup({ screen }: { screen: Screen<SetupView> }) {
  const { view, act } = screen;
  const list = useRef<HTMLOListElement>(null);
  const [names, setNames] = useState(() =>
    view.players.length ? view.players : Array<string>(view.fewest).fill(""),
  );
  const rename = (seat: number, name: string) =>
    setNames((old) => old.map((other, i) => (i === seat ? name : other)));
  const focusSeat = (seat: number) => list.current?.querySelectorAll("input")[seat]?.focus();
  const start = () => act({ type: "start", players: names.filter((name) => name.trim()) });
  return (
    <form class="setup stack" onSubmit={submitting(start)}>
      <h2>Who is playing LINQ?</h2>
      <p>
        Two of you will get the same secret word, and everyone tries to find the pair. List{" "}
        {view.fewest} to {view.most} players, clockwise round the table.
      </p>
      <ol ref={list} class="seats">
        {names.map((name, seat) => (
          <li key={seat} class="row">
            <input
              {...plainTyping}
              autocapitalize="words"
              class="grow"
              dir="auto"
              aria-label={`Player ${seat + 1}`}
              placeholder={`Player ${seat + 1}`}
              maxLength={view.longest_name}
              data-start={seat === 0 || undefined}
              value={name}
              onInput={(event) => rename(seat, event.currentTarget.value)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.isComposing || seat === names.length - 1) return;
                event.preventDefault();
                focusSeat(seat + 1);
              }}
            />
            {names.length > view.fewest && (
              <button
                type="button"
                class="quiet"
                aria-label={`Remove player ${seat + 1}`}
                onClick={() => setNames(names.filter((_, i) => i !== seat))}
              >
                ✕
              </button>
            )}
          </li>
        ))}
      </ol>
      <div class="row">
        <button
          type="button"
          class="grow"
          disabled={names.length >= view.most}
          onClick={() => {
            setNames([...names, ""]);
            setTimeout(() => focusSeat(names.length));
          }}
        >
          Add a player
        </button>
        <button type="submit" class="primary grow">
          Deal the cards
        </button>
      </div>
      <Problem text={screen.problem} />
      <div class="row others">
        <OpenFile
          screen={screen}
          accept=".json"
          onFile={(data) => act({ type: "open_file", data })}
        >
          Open a saved game
        </OpenFile>
        {view.can_return && (
          <button type="button" onClick={() => act({ type: "close_setup" })}>
            Back to the game
          </button>
        )}
      </div>
    </form>
  );
}
