import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { plainTyping, submitting } from "../shared/controls";
import { accepted } from "../shared/screen";
import { Chip } from "./Drawing";
import type { Hand } from "./hand";
import type { GridBoard } from "./types";

interface Props {
  board: GridBoard;
  hand: Hand;
  /** In place of Cancel and Play from here. */
  children?: ComponentChildren;
}

export function Editor({ board, hand, children }: Props) {
  const { view, act } = board;
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? view.editor?.text ?? "";
  const edit = async (change: string, details = {}) => {
    if (accepted(await act({ type: "edit", change, ...details }))) setTyped(null);
  };
  const finish = async () => {
    // What was typed and not yet set would otherwise be lost.
    await act({ type: "finish_edit", text: typed });
  };
  return (
    <div class="stack">
      <fieldset class="row spare" aria-label="Letters off the board">
        {view.editor?.spare.map(({ letter, side }) => (
          <button
            key={letter}
            type="button"
            class="quiet"
            aria-label={`Place ${letter}`}
            aria-pressed={hand.picked === letter}
            onClick={() => hand.tapLetter(letter)}
          >
            <Chip side={side} letter={letter} />
          </button>
        ))}
      </fieldset>
      <div class="row">
        <button
          type="button"
          class="grow"
          disabled={!hand.picked || !view.scene.letters[hand.picked]}
          onClick={hand.takeBack}
        >
          Remove
        </button>
        <button type="button" class="grow" onClick={() => edit("clear")}>
          Clear
        </button>
        <button type="button" class="grow" onClick={() => edit("standard")}>
          Standard
        </button>
      </div>
      <div class="row">
        {["A", "U"].map((side) => (
          <button
            key={side}
            type="button"
            class="grow"
            aria-pressed={view.side === side}
            onClick={() => edit("side", { side })}
          >
            {side} to move
          </button>
        ))}
      </div>
      <form class="row" onSubmit={submitting(() => edit("text", { text }))}>
        <input
          {...plainTyping}
          class="grow"
          aria-label="The position as text"
          placeholder="A1.3 B1.1 X4.5 Z2.3"
          value={text}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit">Set</button>
      </form>
      {children !== undefined ? (
        children
      ) : (
        <div class="row">
          <button type="button" class="grow" onClick={() => act({ type: "cancel_edit" })}>
            Cancel
          </button>
          <button type="button" class="primary grow" onClick={finish}>
            Play from here
          </button>
        </div>
      )}
    </div>
  );
}
