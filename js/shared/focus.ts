import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Keeps the keyboard inside an app. When the focused control is removed or disabled, focus goes to
 * the first enabled `[data-start]`, or else to the app. It never takes focus from elsewhere.
 */
export function useKeptFocus<Root extends HTMLElement>() {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    const app = root.current;
    if (!app) return;
    const scope = app.getRootNode() as ShadowRoot;
    let last: Element | null = null;
    const remember = (event: FocusEvent) => {
      last = event.target as Element;
    };
    const forget = (event: Event) => {
      if (!event.composedPath().includes(app)) last = null;
    };
    const restore = () => {
      if (!last || (last.isConnected && !last.matches(":disabled"))) return;
      if (scope.activeElement && scope.activeElement !== last) return;
      const start = app.querySelector<HTMLElement>("[data-start]:not(:disabled)");
      (start ?? app).focus({ preventScroll: true });
    };
    const changes = new MutationObserver(restore);
    changes.observe(app, { childList: true, subtree: true, attributeFilter: ["disabled"] });
    app.addEventListener("focusin", remember);
    document.addEventListener("focusin", forget, true);
    document.addEventListener("pointerdown", forget, true);
    return () => {
      changes.disconnect();
      document.removeEventListener("focusin", forget, true);
      document.removeEventListener("pointerdown", forget, true);
    };
  }, []);
  return root;
}
