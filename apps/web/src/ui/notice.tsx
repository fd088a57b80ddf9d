import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "./button";

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** An address to show, ready to be copied. */
  readonly link?: string;
}

const notice = signal<Notice>();
const SHOWN_MS = 8000;

/** Shows a message in place of the last. Errors and links stay until they are dismissed. */
export function showNotice(next: Notice): void {
  notice.value = next;
  if (next.isError || next.link) return;
  setTimeout(() => notice.value === next && dismiss(), SHOWN_MS);
}

export function showError(error: unknown): void {
  showNotice({ text: error instanceof Error ? error.message : String(error), isError: true });
}

export function dismiss(): void {
  notice.value = undefined;
}

export function NoticeBar(): JSX.Element {
  const { text, isError, link } = notice.value ?? {};
  return (
    <div role="status" class="notices">
      {text && (
        <div class={isError ? "notice error" : "notice"}>
          <p>{text}</p>

          <Button icon="close" label="Dismiss" isCompact onClick={dismiss} />
          {link && (
            <input readOnly aria-label="Share link" value={link} onFocus={(event) => event.currentTarget.select()} />
          )}
        </div>
      )}
    </div>
  );
}
