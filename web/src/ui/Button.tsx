import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { Link } from "./Link";
import { toastError } from "./notices";

export interface ButtonProps {
  /** Gold is the one main action of a screen; quiet has no background. */
  tone?: "plain" | "gold" | "red" | "green" | "quiet";
  large?: boolean;
  icon?: IconName;
  /** The spoken name. A button with an icon and no children needs one. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  submit?: boolean;
  /** A disabled button keeps its focus, so that a keyboard player never loses their place. */
  disabled?: boolean;
  autofocus?: boolean;
  class?: string;
  /** While a returned promise is pending, further clicks are ignored; a failure becomes a toast. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { tone = "plain", large, icon, label, href, submit, disabled, children } = props;
  const [working, run] = useWorking();
  const shared = {
    class: classes("button", tone, large && "large", !children && "round", props.class),
    "aria-label": label,
    title: children ? undefined : label,
    "data-autofocus": props.autofocus || undefined,
  };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );

  return href ? (
    <Link {...shared} href={href}>
      {content}
    </Link>
  ) : (
    <button
      {...shared}
      type={submit ? "submit" : "button"}
      aria-disabled={disabled || working || undefined}
      onClick={(event) => (disabled || working ? event.preventDefault() : run(props.onClick))}
    >
      {content}
    </button>
  );
}

/** Runs one task at a time, and says whether its promise is pending. A failure becomes a toast. */
export function useWorking() {
  const [working, setWorking] = useState(false);
  function run(task?: () => unknown): void {
    const result = !working && task?.();
    if (!(result instanceof Promise)) return;
    setWorking(true);
    result.catch(toastError).finally(() => setWorking(false));
  }
  return [working, run] as const;
}

/** Joins the class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
