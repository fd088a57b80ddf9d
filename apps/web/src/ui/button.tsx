import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon";

interface Props {
  readonly label: string;
  readonly icon?: IconName;
  /** Shows the icon alone. */
  readonly isCompact?: boolean;
  readonly isPrimary?: boolean;
  readonly isPressed?: boolean;
  /** It keeps the focus, unlike a disabled button, which would drop a keyboard user at the top of the page. */
  readonly isUnavailable?: boolean;
  /** Takes a double click or a held key as one press, where a second would act on something else. */
  readonly actsOnce?: boolean;
  readonly onClick: () => void;
  /** The key that does the same, as `KeyboardEvent.key` names it. */
  readonly shortcut?: string;
}

export function Button(props: Props): JSX.Element {
  const { label, icon, isCompact, isPrimary, isPressed, isUnavailable, actsOnce, onClick, shortcut } = props;
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = ref.current as HTMLButtonElement;
    return () => handOverFocus(button);
  }, []);
  return (
    <button
      ref={ref}
      type="button"
      class={["button", isCompact && "compact", isPrimary && "primary"].filter(Boolean).join(" ")}
      aria-label={isCompact ? label : undefined}
      aria-keyshortcuts={shortcut}
      title={isCompact ? label : undefined}
      aria-pressed={isPressed}
      aria-disabled={isUnavailable}
      onClick={({ detail: clicks }) => isUnavailable || (actsOnce && clicks > 1) || onClick()}
      onKeyDown={(event) => actsOnce && event.key === "Enter" && event.repeat && event.preventDefault()}
    >
      {icon && <Icon name={icon} />}
      {!isCompact && label}
      {shortcut && (
        <span aria-hidden="true">
          <kbd>{shortcut === "Backspace" ? "⌫" : shortcut}</kbd>
        </span>
      )}
    </button>
  );
}

/** When a focused button is removed, its panel takes the focus, so that Tab continues from there. */
function handOverFocus(button: HTMLElement): void {
  const panel = button.closest<HTMLElement>(".panel, .notices");
  if (panel === null || button !== document.activeElement) return;
  panel.tabIndex = -1;
  panel.focus({ preventScroll: true });
}
