import { useState } from "preact/hooks";
import { plainTyping, submitting } from "../shared/controls";
import { accepted } from "../shared/screen";
import type { Hand } from "./hand";
import type { Replay } from "./replay";
import type { Board } from "./types";

export function TurnButtons({ board, hand, replay }: { board: Board; hand: Hand; replay: Replay }) {
  const { view, act } = board;
  const button = (label: string, type: string, primary = false, disabled = false) => (
    <button
      key={type}
      type="button"
      class={primary ? "primary grow" : "grow"}
      disabled={disabled}
      onClick={() => act({ type, turn: view.turns.length, grade: view.puzzle?.grade })}
    >
      {label}
    </button>
  );
  const unmoved = view.links_made + hand.sent.length === 0;
  const canReplay = view.replay.length > 0;
  return (
    <div class="row">
      {view.mode === "looking_back" && [
        button("Play from here", "play_from_here"),
        button("Latest turn", "go_to", true),
      ]}
      {view.mode === "over" &&
        !view.puzzle && [button("Review", "review"), button("Play again", "play_again", true)]}
      {view.mode === "over" &&
        view.puzzle && [
          button("Try again", "play_again", view.puzzle.state !== "solved"),
          button("Next puzzle", "new_puzzle", view.puzzle.state === "solved"),
        ]}
      {(view.mode === "playing" || view.mode === "waiting") &&
        !view.spoken?.hidden && [
          button("Take back", "take_back", false, unmoved),
          button("End turn", "end_turn", true, unmoved),
        ]}
      {canReplay && (
        <button type="button" onClick={replay.frame ? replay.skip : replay.restart}>
          {replay.frame ? "Skip" : "Replay"}
        </button>
      )}
    </div>
  );
}

export function TypedTurn({ board }: { board: Board }) {
  const { view, act } = board;
  const [text, setText] = useState("");
  const play = async () => {
    if (accepted(await act({ type: "type_turn", text }))) setText("");
  };
  // A legal link here, so that the example can be typed as it stands.
  const [letter, cells] = Object.entries(view.destinations)[0] ?? ["A", ["2.1"]];
  return (
    <form
      class="row"
      hidden={view.mode !== "playing" && view.mode !== "waiting"}
      onSubmit={submitting(play)}
    >
      <input
        {...plainTyping}
        class="grow"
        aria-label="Type a turn"
        placeholder={
          view.spoken?.hidden
            ? "Type a turn, like A2.1"
            : `Or type a turn, like ${letter}${cells[0]}`
        }
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit">Play</button>
    </form>
  );
}
