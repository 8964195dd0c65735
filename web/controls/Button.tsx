import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface ButtonProps {
  icon?: LucideIcon;
  /** `primary` is for the one main action in sight; `quiet` has no outline. */
  look?: "primary" | "quiet";
  pressed?: boolean;
  disabled?: boolean;
  title?: string;
  class?: string;
  onClick(): void;
  children: ComponentChildren;
}

export function Button({ icon: Icon, look, pressed, children, onClick, class: extra = "", ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${look ?? ""} ${extra}`}
      aria-pressed={pressed}
      onClick={() => onClick()}
      {...rest}
    >
      {Icon && <Icon size={16} aria-hidden />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children" | "icon" | "look"> {
  icon: LucideIcon;
  label: string;
}

/** A button that shows only its icon. The label is its name and its tooltip. */
export function IconButton({ label, title = label, class: extra = "", ...rest }: IconButtonProps) {
  return (
    <Button look="quiet" class={`icon-only ${extra}`} title={title} {...rest}>
      {label}
    </Button>
  );
}
