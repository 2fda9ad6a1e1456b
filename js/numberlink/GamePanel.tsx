import { OpenFile } from "../shared/controls";
import { TITLES } from "./Figure";
import type { Board, PanelProps } from "./types";

export function BringBack({ board }: { board: Board }) {
  if (!board.view.can_bring_back) return null;
  return (
    <button type="button" onClick={() => board.act({ type: "bring_back" })}>
      Bring back the game before
    </button>
  );
}

export function GamePanel({ board, done, project }: PanelProps) {
  const { act } = board;
  const exporter = (what: string, label: string) => (
    <button key={what} type="button" class="grow" onClick={() => act({ type: "export", what })}>
      {label}
    </button>
  );
  return (
    <>
      <div class="row">
        <button type="button" class="grow" onClick={() => act({ type: "new_game" })}>
          New game
        </button>
        <button type="button" class="grow" onClick={() => act({ type: "open_editor" })}>
          Edit position
        </button>
      </div>
      <button
        type="button"
        aria-pressed={board.view.spoken !== null}
        onClick={() => act({ type: "speak", on: !board.view.spoken }).then(done)}
      >
        Play it spoken, with no board
      </button>
      <button type="button" onClick={project}>
        Projector view
      </button>
      <BringBack board={board} />
      {board.canShare && (
        <fieldset class="row">
          <legend>Share a link to</legend>
          {["game", "position"].map((what) => (
            <button
              key={what}
              type="button"
              class="grow"
              onClick={() => act({ type: "share", what })}
            >
              This {what}
            </button>
          ))}
        </fieldset>
      )}
      <fieldset class="row">
        <legend>Save</legend>
        {exporter("game", "Whole game")}
        {exporter("turns", "List of turns")}
        {exporter("results", "CSV")}
      </fieldset>
      <fieldset class="row">
        <legend>Save a picture as SVG</legend>
        {Object.entries(TITLES).map(([what, label]) => exporter(what, label))}
      </fieldset>
      <OpenFile
        screen={board}
        accept=".json,.txt"
        onFile={(data) => act({ type: "open_file", data })}
      >
        Open a saved game or list
      </OpenFile>
    </>
  );
}
