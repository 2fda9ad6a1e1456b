import type { Action, Host, Reply, Stepped } from "../shared/host";
import { notices } from "./notices";
import type { Result } from "./protocol";
import type { Python } from "./python";
import { shareLink } from "./share";
import { keep, recall } from "./storage";

const SLOW_MS = 8000;

interface Pending {
  action: Action & Stepped;
  resolve: (reply: Reply) => void;
}

/** One screen on the play page: it paints early, holds gestures until Python is up, and saves. */
export class SiteHost implements Host<Stepped> {
  private shown: Stepped | null;
  private autosave: string | null;
  private link: string | null = null;
  private python: Python | null = null;
  private opened = false;
  // The page numbers steps itself, so that a picked letter survives Python's arrival.
  private pythonStep = 0;
  private early: Pending[] = [];
  private unanswered = new Set<Pending>();
  private listeners = new Set<() => void>();

  constructor(
    private name: string,
    private onSlow: (slow: boolean) => void,
  ) {
    this.autosave = recall(name);
    this.shown = this.autosave ? this.lastView() : (BUILD.firstViews[name] ?? null);
  }

  get painted(): boolean {
    return this.shown !== null;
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

  /** Open this screen in a Python that is new to it, or again for a link. */
  async open(python: Python, link: string | null): Promise<void> {
    if (this.python === python && !link) return;
    if (link && !this.opened) this.shown = null;
    const seamless = !this.opened && !link;
    this.link = link ?? this.link;
    this.python = python;
    this.opened = false;
    for (const pending of this.unanswered) pending.resolve({ stale: true });
    this.unanswered.clear();

    const result = await python.request({
      screen: this.name,
      autosave: this.autosave,
      link: this.link,
    });
    this.link = null;
    if (result.unreadable && this.autosave) keep(`${this.name}:unreadable`, this.autosave);
    notices.set("opening", result.notice ?? result.unreadable ?? null);
    this.take(result, seamless ? 0 : 1);
    for (let next = this.early.shift(); next; next = this.early.shift()) await this.forward(next);
    this.opened = true;
  }

  send(action: Action & Stepped): Promise<Reply> {
    return new Promise((resolve) => {
      const repeated = JSON.stringify(action) === JSON.stringify(this.early.at(-1)?.action);
      if (this.opened && action.step === this.view().step) {
        this.forward({ action, resolve }, this.pythonStep);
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

  private take({ view, autosave }: Result, advance: number): void {
    if (!view) return;
    this.pythonStep = view.step;
    this.shown = { ...view, step: (this.shown?.step ?? 0) + advance };
    for (const listener of this.listeners) listener();
    this.autosave = autosave ?? this.autosave;
    const saved = Boolean(autosave && keep(this.name, autosave));
    notices.set(
      "saving",
      saved
        ? null
        : "This game isn't being saved: the browser's storage is blocked or full. You can still play, and save to a file.",
    );
    // A resumed LINQ match must open on its cover, which only Python can lay out.
    if (saved && this.name === "numberlink") {
      keep(`${this.name}:view`, JSON.stringify({ release: BUILD.release, autosave, view }));
    }
  }

  private lastView(): Stepped | null {
    try {
      const { release, autosave, view } = JSON.parse(recall(`${this.name}:view`) ?? "{}");
      return release === BUILD.release && autosave === this.autosave ? view : null;
    } catch {
      return null;
    }
  }
}
