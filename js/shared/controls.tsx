import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { readAsBase64 } from "./files";
import type { Screen } from "./screen";

/** Always in the page, so that screen readers notice when it fills. */
export function Problem({ text }: { text: string | null }) {
  return <div role="alert">{text && <p class="problem">{text}</p>}</div>;
}

interface OpenFileProps {
  screen: Pick<Screen<unknown>, "complain">;
  accept: string;
  onFile: (data: string) => void;
  children: ComponentChildren;
}

export function OpenFile({ screen, accept, onFile, children }: OpenFileProps) {
  const input = useRef<HTMLInputElement>(null);
  const open = async (chooser: HTMLInputElement) => {
    const file = chooser.files?.[0];
    if (!file) return;
    await readAsBase64(file).then(onFile, () => screen.complain("That file can't be read."));
    chooser.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={(e) => open(e.currentTarget)}
      />
    </>
  );
}

/** A form's submit handler that doesn't leave the page. */
export const submitting = (handle: () => unknown) => (event: Event) => {
  event.preventDefault();
  handle();
};

/** For a text field whose contents the browser should neither change nor remember. */
export const plainTyping = {
  type: "text",
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: false,
} as const;
