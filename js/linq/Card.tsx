import { useEffect, useState } from "preact/hooks";
import type { Table } from "./types";

const HOLD_KEYS = [" ", "Enter"];

/** The word is asked for on each press, and is in the page only while the press lasts. */
export function Card({ table, start }: { table: Table; start: boolean }) {
  const { act } = table;
  const [held, setHeld] = useState(false);
  const [face, setFace] = useState<string | null>(null);

  useEffect(() => {
    if (!held) return;
    let wanted = true;
    act<{ card: string }>({ type: "card" }).then(({ card }) => wanted && setFace(card ?? null));
    const release = () => setHeld(false);
    window.addEventListener("blur", release);
    document.addEventListener("visibilitychange", release);
    return () => {
      wanted = false;
      setFace(null);
      window.removeEventListener("blur", release);
      document.removeEventListener("visibilitychange", release);
    };
  }, [held, act]);

  const release = () => setHeld(false);
  const onKey = (event: KeyboardEvent) => {
    if (!HOLD_KEYS.includes(event.key)) return;
    event.preventDefault();
    // A key still down from the screen before must not turn the card over.
    if (!event.repeat) setHeld(event.type === "keydown");
  };
  const showing = held ? face : null;
  return (
    <button
      type="button"
      class={showing ? "card face" : "card"}
      data-start={start || undefined}
      onPointerDown={(event) => event.button === 0 && setHeld(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onBlur={release}
      onKeyDown={onKey}
      onKeyUp={onKey}
      onContextMenu={(event) => {
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      <span aria-live="assertive">{showing && <bdi class="word">{showing}</bdi>}</span>
      {!showing && (
        <span>
          Hold to see your card
          <small>or hold the space bar</small>
        </span>
      )}
    </button>
  );
}
