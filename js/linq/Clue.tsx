import { useState } from "preact/hooks";
import { Problem, plainTyping, submitting } from "../shared/controls";
import type { Action } from "../shared/host";
import { Card } from "./Card";
import type { Table } from "./types";

export function ClueTurn({ table }: { table: Table }) {
  const { view } = table;
  return (
    <div class="stack brief">
      <h2>{view.headline}</h2>
      <p>{view.prompt}</p>
      {view.solo && <Card table={table} start={false} />}
      <ClueForm table={table} label="Your clue" action={{ type: "clue" }} />
      <Problem text={table.problem} />
    </div>
  );
}

interface Props {
  table: Table;
  label: string;
  action: Action;
  initial?: string;
  onDone?: () => void;
}

/** A clue is typed, and then confirmed before it counts. */
export function ClueForm({ table, label, action, initial = "", onDone }: Props) {
  const [text, setText] = useState(initial);
  const [checked, setChecked] = useState<string | null>(null);
  const check = async () => {
    const { clue } = await table.act<{ clue: string }>({ type: "check_clue", text });
    setChecked(clue ?? null);
  };
  const say = async (event: MouseEvent) => {
    // A double click on "Next" is not a confirmation.
    if (event.detail > 1) return;
    await table.act({ ...action, text: checked });
    onDone?.();
  };
  if (checked !== null) {
    return (
      <div key="confirm" class="stack">
        <p class="spoken">
          “<bdi>{checked}</bdi>”
        </p>
        <div class="row">
          <button type="button" class="grow" onClick={() => setChecked(null)}>
            Change it
          </button>
          <button type="button" class="primary grow" data-start onClick={say}>
            Say it
          </button>
        </div>
      </div>
    );
  }
  return (
    <form key="type" class="row" onSubmit={submitting(check)}>
      <input
        {...plainTyping}
        class="grow clue"
        dir="auto"
        aria-label={label}
        placeholder={label}
        data-start
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="primary">
        Next
      </button>
    </form>
  );
}
