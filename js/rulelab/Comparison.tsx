import { Editor } from "../numberlink/Editor";
import { Grid } from "../numberlink/Grid";
import { type Hand, useHand } from "../numberlink/hand";
import { Key } from "../numberlink/Key";
import { Questions } from "../numberlink/RulesPanel";
import { whatIsShown } from "../numberlink/shown";
import type { GridBoard } from "../numberlink/types";
import { Problem } from "../shared/controls";
import type { Column, LabProps } from "./types";

function boardOf({ screen, lab }: LabProps, { scene, sentences }: Column): GridBoard {
  const { side, destinations, editor, marked } = lab;
  const still = { mode: "editing" as const, links_made: 0, trails: [], fallen: [] };
  const step = screen.view.step;
  return {
    ...screen,
    view: { ...still, step, side, destinations, editor, marked, scene, sentences },
  };
}

export function Comparison(props: LabProps) {
  const { screen, lab } = props;
  const first = boardOf(props, lab.columns[0]);
  // One hand for both grids, since they show one position.
  const hand = useHand(first, () => {});
  return (
    <>
      <fieldset class="row where">
        <legend>Show me where it matters</legend>
        {lab.options.map(({ option, name }) => (
          <button
            key={option}
            type="button"
            onClick={() => screen.act({ type: "show_where", option })}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <div aria-live="polite">
        <p class="verdict">{lab.summary}</p>
        <p class="note">
          Side {lab.side} is to move. Move any letter on either board to try another position.
        </p>
        <Problem text={screen.problem} />
      </div>
      <div class="columns">
        {lab.columns.map((column, index) => (
          <Reading key={index} {...props} column={column} index={index} hand={hand} />
        ))}
      </div>
      <details class="panel">
        <summary>Add or remove letters</summary>
        <Editor board={first} hand={hand}>
          {null}
        </Editor>
      </details>
      {lab.can_go_back && (
        <button type="button" onClick={() => screen.act({ type: "go_back" })}>
          Bring back the position before
        </button>
      )}
      <div>
        <Key />
      </div>
    </>
  );
}

function Reading(props: LabProps & { column: Column; index: number; hand: Hand }) {
  const { screen, column, index, hand } = props;
  const board = boardOf(props, column);
  const shown = whatIsShown(board.view, hand, null);
  const place = index ? "Second" : "First";
  return (
    <section class="column" aria-label={`${place} reading`}>
      <div>
        <h3>{column.reading.name}</h3>
        <p class="note">{column.description}</p>
      </div>
      <figure>
        <Grid board={board} hand={hand} shown={shown} />
      </figure>
      <div class="explanation">
        {shown.sentences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
      <details class="panel">
        <summary>Change this reading</summary>
        <div class="stack">
          <Questions
            reading={column.reading}
            choose={(rules) => screen.act({ type: "choose_reading", column: index, rules })}
          />
          <button
            type="button"
            onClick={() => screen.act({ type: "play_position", column: index })}
          >
            Play it from this position
          </button>
        </div>
      </details>
    </section>
  );
}
