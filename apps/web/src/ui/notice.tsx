import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "./button";
import { useWindowEvent } from "./events";

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** An address or a command to show, ready to be copied. */
  readonly toCopy?: { readonly label: string; readonly text: string };
  /** The notice closes as soon as this returns false. It must read signals, so that changes are noticed. */
  readonly lastsWhile?: () => boolean;
}

const notice = signal<Notice>();
const SHOWN_MS = 8000;
const LONGEST_FIELD = 50;

effect(() => {
  if (notice.value?.lastsWhile?.() === false) dismiss();
});

/** Shows a message in place of the last. An error, or a text to copy, stays until it is dismissed or its cause is gone. */
export function showNotice(next: Notice): void {
  notice.value = next;
  if (next.isError || next.toCopy) return;
  setTimeout(() => notice.value === next && dismiss(), SHOWN_MS);
}

export function showError(error: unknown, lastsWhile?: () => boolean): void {
  showNotice({ text: error instanceof Error ? error.message : String(error), isError: true, lastsWhile });
}

export function dismiss(): void {
  notice.value = undefined;
}

export function NoticeBar(): JSX.Element {
  const { text, isError, toCopy } = notice.value ?? {};
  useWindowEvent("keydown", ({ key }) => key === "Escape" && dismiss());
  return (
    <div role="status" class="notices">
      {text && (
        <div class={isError ? "notice error" : "notice"}>
          <p>{text}</p>
          <Button icon="close" label="Dismiss" isCompact onClick={dismiss} />
          {toCopy && (
            <input
              readOnly
              aria-label={toCopy.label}
              value={toCopy.text}
              size={Math.min(toCopy.text.length, LONGEST_FIELD)}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
        </div>
      )}
    </div>
  );
}
