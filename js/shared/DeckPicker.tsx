import { useEffect, useState } from "preact/hooks";
import { OpenFile, Problem } from "./controls";
import type { Screen } from "./screen";

/** What screens/decks.py reads. Null leaves the deck as it is. */
export type DeckChoice = { name: string } | { text: string } | { data: string } | null;

interface Preview {
  label: string;
  notes: string[];
  words: [string, string][];
  more: number;
}

type Read = Partial<Preview> & { refused?: string };

interface Props {
  screen: Screen<{ decks: { name: string; title: string }[] }>;
  choice: DeckChoice;
  /** From `useDeckPreview`. */
  read: Read;
  onChoose: (choice: DeckChoice) => void;
}

const OWN = "own";
const TYPING_PAUSE_MS = 250;

/** As a spreadsheet would paste it. */
const asCell = (text: string) => (text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text);

// So that a list given for the class pack needn't be given again for the table.
let lastOwn: DeckChoice = { text: "" };

/** What Python reads from a choice, once typing has paused. */
export function useDeckPreview(
  { ask }: Props["screen"],
  choice: DeckChoice,
  needed = choice !== null,
) {
  const [read, setRead] = useState<Read>({});
  const blank = choice !== null && "text" in choice && !choice.text.trim();
  useEffect(() => {
    if (!needed || blank) return setRead({});
    let wanted = true;
    const timer = setTimeout(async () => {
      const reply = await ask<Preview>({ type: "read_deck", deck: choice });
      if (wanted) setRead(reply);
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [ask, choice, needed, blank]);
  return read;
}

/** A shipped deck or the teacher's own list, with a preview of what was read from it. */
export function DeckPicker({ screen, choice, read, onChoose }: Props) {
  const { view } = screen;
  const own = choice !== null && !("name" in choice);
  if (own) lastOwn = choice;

  return (
    <div class="stack deck">
      <label class="field">
        <span>Words</span>
        <select
          value={own ? OWN : (choice?.name ?? view.decks[0]?.name)}
          onChange={({ currentTarget: { value } }) =>
            onChoose(value === OWN ? lastOwn : value ? { name: value } : null)
          }
        >
          {view.decks.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
          <option value={OWN}>Your own words…</option>
        </select>
      </label>
      {own && (
        <>
          <textarea
            rows={4}
            dir="auto"
            aria-label="Paste your words"
            hidden={"data" in choice}
            placeholder="Paste your words, one a line. Meanings can go in a second column."
            value={"text" in choice ? choice.text : ""}
            onInput={(event) => onChoose({ text: event.currentTarget.value })}
          />
          <OpenFile
            screen={screen}
            accept=".txt,.csv,.tsv,.xlsx"
            onFile={(data) => onChoose({ data })}
          >
            {"data" in choice ? "Open another file" : "Or open a text, CSV or Excel file"}
          </OpenFile>
          {"data" in choice && read.words && !read.more && (
            <button
              type="button"
              onClick={() =>
                onChoose({
                  text: [
                    "Word\tMeaning",
                    ...(read.words ?? []).map((entry) => entry.map(asCell).join("\t")),
                  ].join("\n"),
                })
              }
            >
              Edit these words
            </button>
          )}
        </>
      )}
      {read.refused && <Problem text={read.refused} />}
      {read.words && (
        <div class="preview" role="status">
          {read.notes?.map((note) => (
            <p key={note} class="note">
              {note}
            </p>
          ))}
          <details open={own}>
            <summary>Read {read.label}</summary>
            <ul class="words">
              {read.words.map(([word, meaning]) => (
                <li key={word}>
                  <bdi>{word}</bdi> <bdi class="note">{meaning}</bdi>
                </li>
              ))}
              {Boolean(read.more) && <li class="note">and {read.more} more</li>}
            </ul>
          </details>
        </div>
      )}
    </div>
  );
}
