import type { Stepped } from "../shared/host";
import type { Result } from "./protocol";
import { keep, keepInTab, recall } from "./storage";

// An autosave holds the game behind these, and reopens on that.
const PASSING_MODES = ["editing", "looking_back", "reviewing"];

/** What the browser keeps of one screen. _autosave.py writes and reads the two texts. */
export class Autosave {
  whole: string | null;
  update: string;

  constructor(private name: string) {
    this.whole = recall(name);
    this.update = recall(`${name}:update`) ?? "";
  }

  /** Returns whether the game will outlast the tab. */
  save({ view, autosave, update = "" }: Result): boolean {
    if (!autosave && !update) return false;
    this.whole = autosave ?? this.whole;
    this.update = update;
    // Both, every time: another tab may have stored its own game since.
    const saved = keep(this.entries());
    // A resumed LINQ match must open on its cover, which only Python can lay out.
    if (saved && this.name === "numberlink") {
      const resumable = !PASSING_MODES.includes((view as { mode?: string }).mode ?? "");
      const last = resumable ? { release: BUILD.release, autosave, view } : {};
      keep({ [`${this.name}:view`]: JSON.stringify(last) });
    }
    return saved;
  }

  /** Make what was read this tab's own, so that a reload comes back to it. */
  adopt(): void {
    keepInTab(this.entries());
  }

  /** The view that went with this autosave, to paint before Python has loaded. */
  lastView(): Stepped | null {
    try {
      const { release, autosave, view } = JSON.parse(recall(`${this.name}:view`) ?? "{}");
      return release === BUILD.release && autosave === this.whole ? view : null;
    } catch {
      return null;
    }
  }

  private entries(): Record<string, string> {
    return this.whole ? { [this.name]: this.whole, [`${this.name}:update`]: this.update } : {};
  }
}
