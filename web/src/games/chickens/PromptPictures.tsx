import { Icon } from "../../ui";
import { Face } from "../../ui/Avatar";
import type { Round } from "../../wire";

/** The barn, and the question of what is in it. */
export const GuessPictures = () => (
  <>
    <Icon name="home" />
    <Icon name="help" />
  </>
);

interface PicturesProps {
  /** The face of the player whom the prompt is about. */
  face: string | undefined;
  /** What this player is asked to do, if anything. */
  task: string | null;
  /** The finished round that is on show. */
  reveal: Round | null;
}

/** The prompt, for someone who can't read. */
export function PromptPictures({ face, task, reveal }: PicturesProps) {
  return (
    <>
      <Face face={face} />
      {reveal && <Icon name={reveal.found ? "trophy" : "close"} />}
      {!reveal && task === null && <Icon name="clock" />}
      {task === "guess" && <GuessPictures />}
      {task === "set" && <Icon name="next" />}
      {task === "set" && <Icon name="home" />}
    </>
  );
}
