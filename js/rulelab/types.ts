/** The view that screens/rulelab sends. */

import type { View as GameView, Reading, Rules, Scene, Side } from "../numberlink/types";
import type { Screen } from "../shared/screen";

export interface Column {
  reading: Reading;
  description: string;
  scene: Scene;
  sentences: string[];
}

export interface ChartRow {
  rules: Rules;
  defence: string;
  capture: string;
  badge: string | null;
  start: string;
  shares: { kind: "won" | "drawn" | "lost"; share: number; text: string }[];
  longest_win: number;
}

export interface Lab {
  side: Side;
  summary: string;
  marked: string[];
  destinations: GameView["destinations"];
  editor: GameView["editor"];
  options: { option: string; name: string }[];
  columns: [Column, Column];
  can_go_back: boolean;
  chart: { numbers: number; boards: string; groups: { title: string; rows: ChartRow[] }[] };
}

/** Either the lab, or a reading that has been opened as a game. */
export interface View {
  step: number;
  lab: Lab | null;
  game: GameView | null;
}

export interface LabProps {
  screen: Screen<View>;
  lab: Lab;
}
