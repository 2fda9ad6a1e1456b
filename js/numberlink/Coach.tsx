import { accepted } from "../shared/screen";
import { SolveOffer } from "./Solving";
import type { Board, PanelProps } from "./types";

export function CoachPanel({ board, done }: PanelProps) {
  const { view, act } = board;
  const show = async (type: string, details = {}) => {
    if (accepted(await act({ type, ...details }))) done();
  };
  const exact = view.solution.missing === null;
  return (
    <>
      <div class="row">
        <button
          type="button"
          class="grow"
          aria-pressed={view.analysing}
          disabled={view.puzzle !== null || !(exact || view.analysing)}
          onClick={() => show("analyse", { on: !view.analysing })}
        >
          Analysis
        </button>
        <button
          type="button"
          class="grow"
          disabled={view.mode !== "playing"}
          onClick={() => show("hint")}
        >
          Hint
        </button>
      </div>
      <p class="note">
        Analysis marks each letter and each destination with the best that can follow: “win 3” wins
        in three turns, and both sides’ turns count. When the game is over, Review finds the turn
        that threw it away.
      </p>
      <SolveOffer board={board} />
    </>
  );
}

export function ReviewButtons({ board }: { board: Board }) {
  const { view, act } = board;
  return (
    <div class="pairs">
      <button
        type="button"
        disabled={!view.review?.can_step_back}
        onClick={() => act({ type: "step_review", forward: false })}
      >
        Step back
      </button>
      <button
        type="button"
        class="primary"
        disabled={!view.review?.can_step_on}
        onClick={() => act({ type: "step_review", forward: true })}
      >
        Step on
      </button>
      <button type="button" onClick={() => act({ type: "retry_mistake" })}>
        Try that turn again
      </button>
      <button type="button" onClick={() => act({ type: "close_review" })}>
        Close the review
      </button>
    </div>
  );
}
