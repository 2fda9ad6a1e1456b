import { useState } from "preact/hooks";
import { Problem } from "../shared/controls";
import type { Table } from "./types";

interface Entry {
  pair: string[];
  round: number;
}

const BLANK: Entry = { pair: ["", ""], round: 0 };

/** The guess sheets of a table that writes them on paper. */
export function Scribe({ table }: { table: Table }) {
  const { view, act } = table;
  const players = view.clues.map(({ player }) => player);
  const [entries, setEntries] = useState(players.map(() => BLANK));
  const change = (seat: number, changes: Partial<Entry>) =>
    setEntries((old) => old.map((entry, i) => (i === seat ? { ...entry, ...changes } : entry)));
  const guesses = Object.fromEntries(players.map((player, seat) => [player, entries[seat]]));
  const entering = view.stage === "enter";
  return (
    <div class="stack">
      <h2>{view.headline}</h2>
      <p>{view.prompt}</p>
      {entering && (
        <div class="entries">
          {entries.map(({ pair, round }, seat) => (
            <fieldset key={seat} class="row">
              <legend>
                <bdi>{players[seat]}</bdi> named
              </legend>
              {["first", "second"].map((place, index) => (
                <select
                  key={place}
                  aria-label={`${players[seat]}'s ${place} name`}
                  data-start={seat + index === 0 || undefined}
                  value={pair[index]}
                  onChange={(event) =>
                    change(seat, { pair: pair.with(index, event.currentTarget.value) })
                  }
                >
                  <option value="">Who?</option>
                  {players.map((player) => (
                    <option key={player} value={player}>
                      {player}
                    </option>
                  ))}
                </select>
              ))}
              <select
                aria-label={`${players[seat]}'s round`}
                value={round}
                onChange={(event) => change(seat, { round: Number(event.currentTarget.value) })}
              >
                <option value={0}>When?</option>
                <option value={1}>Round one</option>
                <option value={2}>Round two</option>
              </select>
            </fieldset>
          ))}
        </div>
      )}
      <button
        type="button"
        class="primary"
        data-start
        onClick={(event) =>
          event.detail > 1 ||
          act(entering ? { type: "enter_guesses", guesses } : { type: "sheets_written" })
        }
      >
        {entering ? "Go to the reveal" : "Everyone has written"}
      </button>
      <Problem text={table.problem} />
    </div>
  );
}
