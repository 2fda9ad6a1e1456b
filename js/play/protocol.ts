/** Messages between the play page and its worker. _session.py is the other end. */

import type { Action, Reply, Stepped } from "../shared/host";

export type Request = { screen: string } & (
  | { action: Action & Stepped }
  | { autosave: string | null; update: string; link: string | null }
);

export interface Result {
  reply?: Reply;
  view?: Stepped;
  autosave?: string | null;
  /** Comes in place of an autosave, and holds what has changed since the last one. */
  update?: string;
  notice?: string;
  /** The link is sound, but needs something that can't be fetched just now. */
  retry?: boolean;
  unreadable?: string;
}

export type Failure = "download" | "browser" | "crash";

export type FromWorker =
  { progress: number } | { ready: true } | { failed: Failure } | { result: string };
