import type { ComponentChildren, JSX } from "preact";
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
  readonly children?: ComponentChildren;
}

export function Button(props: Props): JSX.Element {
  const { label, icon, isCompact, isPrimary, isPressed, isUnavailable, onClick, children } = props;
  return (
    <button
      type="button"
      class={["button", isCompact && "compact", isPrimary && "primary"].filter(Boolean).join(" ")}
      aria-label={label}
      title={isCompact ? label : undefined}
      aria-pressed={isPressed}
      aria-disabled={isUnavailable}
      onClick={() => isUnavailable || onClick()}
    >
      {icon && <Icon name={icon} />}
      {!isCompact && label}
      {children}
    </button>
  );
}
