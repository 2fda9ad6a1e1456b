/** The views that screens/linq sends. None holds a card or a guess before the reveal. */

import type { Screen } from "../shared/screen";
import type { GraphView } from "../suspicion/types";

export interface SetupView {
  step: number;
  stage: "setup";
  players: string[];
  can_return: boolean;
  can_bring_back: boolean;
  fewest: number;
  most: number;
  longest_name: number;
  /** The strength of each player who is a computer. */
  computers: Record<string, string>;
  strengths: string[];
  decks: { name: string; title: string }[];
  computer_names: string[];
  language_warning: string | null;
}

export interface RevealRow {
  player: string;
  guess?: string;
  when?: string;
  right?: boolean;
  points?: number;
  reason?: string;
  thoughts?: string[];
}

export interface Reveal {
  rows: RevealRow[];
  holders: string[];
  word: string | null;
  next: string | null;
  doubts: string[];
  meaning: string | null;
  unchecked: string | null;
  reason?: string;
}

export interface TableView {
  step: number;
  stage: "ready" | "look" | "clue" | "sheet" | "computer" | "paper" | "enter" | "reveal" | "void";
  match: number;
  round: number;
  dealer: string;
  player: string | null;
  caption: string;
  headline: string;
  prompt: string;
  clues: { player: string; clues: string[] }[];
  scores: { player: string; score: number; gain: number }[];
  goal: number;
  winner: string | null;
  correctable: { player: string; clue: string } | null;
  reveal: Reveal | null;
  can_deal: boolean;
  can_void: boolean;
  speaking: boolean;
  computers: string[];
  /** Whether there is just one person at the table, who needs no cover screens. */
  solo: boolean;
  /** Whether the cards and guesses are on paper, and the screen is only the scribe. */
  on_paper: boolean;
  language_warning: string | null;
  can_graph: boolean;
  graph: GraphView | null;
}

export type View = SetupView | TableView;
export type Table = Screen<TableView>;
