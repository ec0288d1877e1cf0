import type { ComponentChildren } from "preact";
import { classes } from "./Button";
import { Icon } from "./Icon";

interface FoldProps {
  title: string;
  /** Whether it starts open. */
  open?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A collapsed section, for things that few people need. */
export function Fold({ title, open, class: extra, children }: FoldProps) {
  return (
    <details class={classes("fold", extra)} open={open}>
      <summary class="row spread">
        {title}
        <Icon name="down" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
