import { plainTyping } from "../shared/controls";
import { type DeckChoice, useDeckPreview } from "../shared/DeckPicker";
import type { Screen } from "../shared/screen";
import type { SetupView } from "./types";

export interface Pack {
  seed: string;
  table: string;
  scribe: boolean;
}

export const NO_PACK: Pack = { seed: "", table: "1", scribe: true };

interface Props {
  screen: Screen<SetupView>;
  deck: DeckChoice;
  pack: Pack;
  onChange: (pack: Pack) => void;
}

/** Asks for the numbers on the teacher's key, to deal what the paper and the phones were dealt. */
export function PackCards({ screen, deck, pack, onChange }: Props) {
  const { label: words } = useDeckPreview(screen, deck, pack.seed.trim() !== "");
  const field = (name: "seed" | "table", label: string) => (
    <label class="field">
      <span>{label}</span>
      <input
        {...plainTyping}
        inputMode="numeric"
        value={pack[name]}
        onInput={(event) => onChange({ ...pack, [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <details>
      <summary>Cards from a printed pack</summary>
      <div class="stack">
        <p class="note">
          List the players in the order of their seats, and choose the pack's words.
        </p>
        <div class="row">
          {field("seed", "Seed")}
          {field("table", "Table")}
        </div>
        {words && (
          <p class="doubts" role="status">
            Check that your key says <strong>{words}</strong>. If it doesn't, choose the pack's
            words above, or the cards won't match.
          </p>
        )}
        <label class="check">
          <input
            type="checkbox"
            checked={pack.scribe}
            onChange={() => onChange({ ...pack, scribe: !pack.scribe })}
          />
          Only keep the clues and scores. We guess on paper.
        </label>
      </div>
    </details>
  );
}
