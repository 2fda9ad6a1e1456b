/** The view that screens/numberlink sends. Pictures mirror numberlink/pictures/parts.py. */

import type { Screen } from "../shared/screen";

export type Side = "A" | "U";
export type Status = "defended" | "exposed" | "doomed";
export type PictureName = "grid" | "letters" | "numbers";

export interface Token {
  letter: string;
  side: Side;
  status: Status;
  x: number;
  y: number;
}

export interface Label {
  text: string;
  x: number;
  y: number;
}

export interface Line {
  kind: "defends" | "attacks" | "letter";
  side: Side;
  letters: string[];
  path: string;
  label: Label | null;
  heads: Record<string, string>;
  aims: string[];
  weight: "hidden" | "quiet" | "plain" | "strong";
}

export interface Box {
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Picture {
  width: number;
  height: number;
  radius: number;
  cells: Box[];
  groups: Box[];
  points: Label[];
  lines: Line[];
  tokens: Token[];
  notes: string[];
}

export interface Scene {
  pictures: { grid: Picture; letters?: Picture; numbers?: Picture };
  letters: Record<string, { cell: string; status: Status; sentence: string }>;
}

export interface Trail {
  letter: string;
  from: string;
  to: string;
}

export interface Preview {
  scene: Scene;
  sentences: string[];
  trails: Trail[];
}

export interface Wave {
  scene: Scene;
  captures: { letter: string; steps: string[] }[];
}

export type Rules = Record<string, string | number | boolean>;

export interface Reading {
  name: string;
  rules: Rules;
  summary: string[];
  origin: string;
  named: { name: string; rules: Rules }[];
  questions: {
    option: string;
    title: string;
    applies: boolean;
    choices: { value: Rules[string]; label: string; origin: string }[];
  }[];
}

/** What a turn is worth, as written on a cell and as said to a screen reader. */
export interface Tag {
  kind: "win" | "draw" | "lose";
  text: string;
  said: string;
}

/** What it takes to draw a grid and move letters on it. RuleLab's grids have only this much. */
export interface GridView {
  step: number;
  mode: "playing" | "waiting" | "over" | "looking_back" | "reviewing" | "editing";
  side: Side | null;
  sentences: string[];
  scene: Scene;
  destinations: Record<string, string[]>;
  links_made: number;
  trails: Trail[];
  fallen: { letter: string; cell: string }[];
  editor: { text: string; spare: { letter: string; side: Side }[] } | null;
  analysis?: {
    sentence: string;
    letters: Record<string, Tag>;
    cells: Record<string, Record<string, Tag>>;
  } | null;
  hint?: { sentence: string; trails: Trail[] } | null;
  /** Letters whose fate two readings disagree about. */
  marked?: string[];
}

export interface View extends GridView {
  headline: string;
  prompt: string;
  graphs: boolean;
  replay: Wave[];
  turns: { side: Side; text: string; captured: string[] }[];
  turns_shown: number;
  reading: Reading;
  can_bring_back: boolean;
  notice: string | null;
  analysing: boolean;
  computer: {
    side: Side | null;
    strength: string | null;
    strengths: { strength: string; label: string; note: string }[];
  };
  solution: { missing: string | null; can_solve: boolean; solving: boolean };
  review: { can_step_back: boolean; can_step_on: boolean } | null;
  grades: { grade: number; name: string; ready: boolean }[];
  puzzle: { grade: number; state: "open" | "solved" | "failed"; rules: string } | null;
  spoken: { hidden: boolean; peeking: boolean; peeks: string; call: string; say: string } | null;
}

export type Board = Screen<View>;
export type GridBoard = Screen<GridView>;

export interface PanelProps {
  /** Opens the projector view. */
  project: () => void;
  board: Board;
  /** Closes the panel and brings the board into sight. */
  done: () => void;
}
