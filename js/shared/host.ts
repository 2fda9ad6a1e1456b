/** What a screen's front end needs from wherever its Python runs. */

export interface Action {
  type: string;
  [argument: string]: unknown;
}

export interface Reply {
  refused?: string;
  stale?: boolean;
  link?: string;
  file?: { name: string; type: string; text: string };
}

export interface Stepped {
  step: number;
}

export interface Host<View extends Stepped> {
  view(): View;
  subscribe(listener: () => void): () => void;
  /** Resolves once `view()` shows whatever the action did. */
  send(action: Action & Stepped): Promise<Reply>;
  /** What to say when Python is slow to answer. */
  silence: string;
  /** Set while Python is known to be away, so that the user is told at once. */
  starting?: boolean;
  /** Given where links can be shared: offers the link with this fragment to the user. */
  share?(fragment: string): void;
}

export type Mount<View extends Stepped> = (element: HTMLElement, host: Host<View>) => () => void;
