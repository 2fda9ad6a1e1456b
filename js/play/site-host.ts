import { saveFile } from "../shared/files";
import type { Action, Host, Reply, Stepped } from "../shared/host";
import { Autosave } from "./autosave";
import { notices } from "./notices";
import type { Result } from "./protocol";
import type { Python } from "./python";
import { shareLink } from "./share";

const SLOW_MS = 8000;
const REPLACE_THE_GAME = new Set([
  "start_siege",
  "new_puzzle",
  "new_game",
  "open_file",
  "bring_back",
]);
const NOT_SAVING =
  "This game isn't being saved: the browser's storage is blocked or full. " +
  "You can still play, and save to a file.";

interface Pending {
  action: Action & Stepped;
  resolve: (reply: Reply) => void;
}

/** One screen on the play page: it paints early, holds gestures until Python is up, and saves. */
export class SiteHost implements Host<Stepped> {
  private shown: Stepped | null;
  private autosave: Autosave;
  private link: string | null = null;
  private python: Python | null = null;
  private opened = false;
  private openings = 0;
  private latest: Promise<void> = Promise.resolve();
  // The page numbers steps itself, so that a picked letter survives Python's arrival.
  private pythonStep = 0;
  private early: Pending[] = [];
  private unanswered = new Set<Pending>();
  private listeners = new Set<() => void>();

  constructor(
    private name: string,
    private onSlow: (slow: boolean) => void,
  ) {
    this.autosave = new Autosave(name);
    this.shown = this.autosave.whole ? this.autosave.lastView() : (BUILD.firstViews[name] ?? null);
  }

  get painted(): boolean {
    return this.shown !== null;
  }

  get starting(): boolean {
    return !this.opened;
  }

  get silence(): string {
    return this.opened
      ? "Python is taking a while. It may be fetching something."
      : "The game is still loading. What you did will count as soon as it is ready.";
  }

  view = () => this.shown as Stepped;
  share = shareLink;

  subscribe(listener: () => void) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Open this screen in a Python that is new to it, or again for a link. False means try later. */
  async open(python: Python, link: string | null): Promise<boolean> {
    if (this.python === python && !link) return true;
    // Taps on a view that Python won't come back to could count for another player.
    const outdated = this.autosave.whole && !this.autosave.lastView();
    if (link ? !this.opened : outdated) this.shown = null;
    const seamless = !this.opened && !link;
    const opening = ++this.openings;
    this.link = link ?? this.link;
    this.opened = false;
    if (link || outdated) this.dropEarly();
    if (this.python === python) {
      // So that the autosave below holds what was just played.
      await this.latest;
    } else {
      for (const pending of this.unanswered) pending.resolve({ stale: true });
      this.unanswered.clear();
      this.latest = Promise.resolve();
    }
    this.python = python;

    const { whole: autosave, update } = this.autosave;
    const result = await python.request({ screen: this.name, autosave, update, link: this.link });
    if (opening !== this.openings) return false;
    this.take(result, seamless ? 0 : 1, this.link !== null && !result.unreadable);
    this.link = null;
    notices.set("opening", result.notice ?? null);
    if (result.unreadable && autosave) {
      const file = { name: `${this.name}-autosave.json`, type: "application/json", text: autosave };
      const remedy = { label: "Download it", run: () => saveFile(file) };
      notices.set("unreadable", `${result.unreadable} Playing here will replace it.`, remedy);
    }
    for (let next = this.early.shift(); next; next = this.early.shift()) {
      await this.forward(next);
      if (REPLACE_THE_GAME.has(next.action.type)) this.dropEarly();
    }
    this.opened = true;
    return !result.retry;
  }

  send(action: Action & Stepped): Promise<Reply> {
    return new Promise((resolve) => {
      const repeated = JSON.stringify(action) === JSON.stringify(this.early.at(-1)?.action);
      if (this.opened && action.step === this.view().step) {
        this.latest = this.forward({ action, resolve }, this.pythonStep);
      } else if (this.opened || repeated || action.type === "preview") {
        resolve({ stale: true });
      } else {
        this.early.push({ action, resolve });
      }
    });
  }

  private async forward(pending: Pending, step = this.pythonStep): Promise<void> {
    this.unanswered.add(pending);
    const slow = setTimeout(() => this.unanswered.has(pending) && this.onSlow(true), SLOW_MS);
    const result = await this.python?.request({
      screen: this.name,
      action: { ...pending.action, step },
    });
    clearTimeout(slow);
    this.onSlow(false);
    this.unanswered.delete(pending);
    if (result?.view) this.take(result, 1);
    pending.resolve(result?.reply ?? {});
  }

  /** Gestures that were meant for a board that has since gone. */
  private dropEarly(): void {
    for (const pending of this.early.splice(0)) pending.resolve({ stale: true });
  }

  private take(result: Result, advance: number, changed = true): void {
    const { view } = result;
    if (!view) return;
    this.pythonStep = view.step;
    this.shown = { ...view, step: (this.shown?.step ?? 0) + advance };
    for (const listener of this.listeners) listener();
    if (changed) {
      notices.set("unreadable", null);
      notices.set("saving", this.autosave.save(result) ? null : NOT_SAVING);
    } else {
      this.autosave.adopt();
    }
  }
}
