/** Autosaves. A tab prefers its own, so that two tabs don't swap games on a reload. */

// Sites that share an origin share its storage, so the key names this one.
const prefix = `linqwidgets:${new URL(".", location.href).pathname}`;
const stores = [() => sessionStorage, () => localStorage];

export function recall(name: string): string | null {
  for (const store of stores) {
    try {
      const value = store().getItem(prefix + name);
      if (value !== null) return value;
    } catch {
      // Blocked storage holds nothing.
    }
  }
  return null;
}

/** For a value that this tab only read, and that mustn't replace a newer one from another tab. */
export function keepInTab(name: string, value: string): void {
  try {
    sessionStorage.setItem(prefix + name, value);
  } catch {
    // Then a reload falls back on the shared copy.
  }
}

/** Returns whether the value will outlast the tab. */
export function keep(name: string, value: string): boolean {
  const kept = stores.map((store) => {
    try {
      store().setItem(prefix + name, value);
      return true;
    } catch {
      return false;
    }
  });
  return kept[1] === true;
}
