import type { JSX } from "preact";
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
  readonly onClick: () => void;
  /** The key that does the same, as `KeyboardEvent.key` names it. */
  readonly shortcut?: string;
}

export function Button(props: Props): JSX.Element {
  const { label, icon, isCompact, isPrimary, isPressed, isUnavailable, onClick, shortcut } = props;
  return (
    <button
      type="button"
      class={["button", isCompact && "compact", isPrimary && "primary"].filter(Boolean).join(" ")}
      aria-label={isCompact ? label : undefined}
      aria-keyshortcuts={shortcut}
      title={isCompact ? label : undefined}
      aria-pressed={isPressed}
      aria-disabled={isUnavailable}
      onClick={() => isUnavailable || onClick()}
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
