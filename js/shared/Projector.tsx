import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Whether an app fills the screen for a room. Where full screen is refused, it fills the window. */
export function useProjector(root: RefObject<HTMLElement | null>) {
  const [on, setOn] = useState(false);
  useEffect(() => {
    const frame = root.current?.parentElement;
    if (!on || !frame) return;
    frame.classList.add("projecting");
    frame.requestFullscreen?.().catch(() => {});
    const follow = () => document.fullscreenElement || setOn(false);
    const leave = (event: KeyboardEvent) => event.key === "Escape" && setOn(false);
    document.addEventListener("fullscreenchange", follow);
    frame.addEventListener("keydown", leave);
    return () => {
      frame.classList.remove("projecting");
      document.removeEventListener("fullscreenchange", follow);
      frame.removeEventListener("keydown", leave);
      if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    };
  }, [on, root]);
  return { on, start: () => setOn(true), stop: () => setOn(false) };
}

export type Projector = ReturnType<typeof useProjector>;

export function LeaveProjector({ projector }: { projector: Projector }) {
  if (!projector.on) return null;
  return (
    <button type="button" class="quiet leave" onClick={projector.stop}>
      Leave the projector view
    </button>
  );
}
