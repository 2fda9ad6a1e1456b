import { BringBack } from "./GamePanel";
import type { Board, Reading, Rules } from "./types";

export function RulesPanel({ board }: { board: Board }) {
  const { reading } = board.view;
  const choose = (rules: Rules) => board.act({ type: "choose_rules", rules });
  return (
    <>
      <ul class="summary">
        {reading.summary.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <div class="row">
        {reading.named.map(({ name, rules }) => (
          <button
            key={name}
            type="button"
            class="grow"
            aria-pressed={name === reading.name}
            onClick={() => choose(rules)}
          >
            {name}
          </button>
        ))}
      </div>
      <p class="note">{reading.origin} A change starts a new game.</p>
      <Questions reading={reading} choose={choose} />
      <BringBack board={board} />
    </>
  );
}

export function Questions({
  reading,
  choose,
}: {
  reading: Reading;
  choose: (rules: Rules) => void;
}) {
  return (
    <>
      {reading.questions.map(({ option, title, applies, choices }) => (
        <label key={option} class="rule-option">
          <span class="note">{title}</span>
          <select
            disabled={!applies}
            value={choices.findIndex(({ value }) => value === reading.rules[option])}
            onChange={(event) => {
              const choice = choices[event.currentTarget.selectedIndex];
              if (choice) choose({ ...reading.rules, [option]: choice.value });
            }}
          >
            {choices.map(({ label, origin }, index) => (
              <option key={label} value={index}>
                {label} ({origin})
              </option>
            ))}
          </select>
        </label>
      ))}
    </>
  );
}
