/** The views that screens/suspicion sends. */

export interface PlayerNode {
  player: string;
  /** From 0 to 1. */
  x: number;
  y: number;
  clues: string[];
  speaking: boolean;
}

export interface PairEdge {
  seats: [number, number];
  names: string;
  chance: number;
  percent: string;
  /** In percentage points, since the clue before. */
  change: number;
  words: string[];
  held: boolean;
}

export interface GraphView {
  heard: number;
  total: number;
  seat: string | null;
  seats: { player: string; label: string }[];
  sentence: string;
  players: PlayerNode[];
  /** The likeliest first. */
  pairs: PairEdge[];
}

export interface View {
  step: number;
  graph: GraphView | null;
  /** The form's text, or null where the clues came from Python. */
  typed: string | null;
}
