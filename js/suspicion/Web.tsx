import type { GraphView, PairEdge } from "./types";

// More players than this leave no room for their clues on a phone.
const ROOMY = 8;
const LABELLED_CHANCE = 0.15;
// Off centre, where lines through the middle of the circle don't all meet.
const LABEL_AT = 0.34;

/** The players round a circle, with a line for each pair. The list beside it says the same. */
export function Web({ graph }: { graph: GraphView }) {
  const { players, pairs } = graph;
  const between = ({ seats }: PairEdge, share: number) => {
    const [from, to] = seats.map((seat) => players[seat]);
    const mix = (axis: "x" | "y") => (from?.[axis] ?? 0) * (1 - share) + (to?.[axis] ?? 0) * share;
    return { x: mix("x"), y: mix("y") };
  };
  const percent = (share: number) => `${100 * share}%`;
  const at = ({ x, y }: { x: number; y: number }) => ({ left: percent(x), top: percent(y) });
  const isDiameter = ({ seats: [from, to] }: PairEdge) => 2 * (to - from) === players.length;
  // Keeping the lines in one order lets their widths change smoothly.
  const lines = [...pairs].sort((a, b) => a.seats[0] - b.seats[0] || a.seats[1] - b.seats[1]);
  return (
    <div
      class={players.length > ROOMY ? "web crowded" : "web"}
      data-players={players.length}
      role="img"
      aria-label={`A graph of the players. The likeliest pair is ${pairs[0]?.names}.`}
    >
      <div class="ring">
        <svg aria-hidden="true">
          {lines.map((pair) => (
            <line
              key={pair.names}
              x1={percent(between(pair, 0).x)}
              y1={percent(between(pair, 0).y)}
              x2={percent(between(pair, 1).x)}
              y2={percent(between(pair, 1).y)}
              style={{
                strokeWidth: 1 + 20 * pair.chance,
                opacity: 0.16 + 0.84 * pair.chance ** 0.5,
              }}
            />
          ))}
        </svg>
        {players.map((node) => (
          <p key={node.player} class={node.speaking ? "node speaking" : "node"} style={at(node)}>
            <bdi>{node.player}</bdi>
            {node.clues.map((clue, turn) => (
              <small key={turn}>{clue}</small>
            ))}
          </p>
        ))}
        {pairs.map(
          (pair) =>
            pair.chance >= LABELLED_CHANCE && (
              <span
                key={pair.names}
                class="weight"
                style={at(between(pair, isDiameter(pair) ? LABEL_AT : 0.5))}
              >
                {pair.percent}
              </span>
            ),
        )}
      </div>
    </div>
  );
}
