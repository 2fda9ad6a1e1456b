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

export interface View {
  step: number;
  mode: "playing" | "over" | "looking_back" | "editing";
  side: Side | null;
  headline: string;
  prompt: string;
  sentences: string[];
  scene: Scene;
  graphs: boolean;
  destinations: Record<string, string[]>;
  links_made: number;
  trails: Trail[];
  fallen: { letter: string; cell: string }[];
  replay: Wave[];
  turns: { side: Side; text: string; captured: string[] }[];
  turns_shown: number;
  reading: Reading;
  can_bring_back: boolean;
  editor: { text: string; spare: { letter: string; side: Side }[] } | null;
}

export type Board = Screen<View>;
