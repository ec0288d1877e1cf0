import type { ComponentChildren } from "preact";
import { classes } from "../../ui";

interface NoteProps {
  title: string;
  paper?: "lined" | "yellow" | "pink";
  children: ComponentChildren;
}

/** A section drawn as a sheet of paper under a fridge magnet. */
export function Note({ title, paper, children }: NoteProps) {
  return (
    <section class={classes("group-note stack tight", paper)} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
