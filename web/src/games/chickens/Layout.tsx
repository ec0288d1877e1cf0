import type { ComponentChildren, Ref } from "preact";
import { Pictures, useJunior } from "../../junior";
import { t } from "../../text";
import { classes, useNoticeWording } from "../../ui";
import type { Draft } from "./board/draft";
import { AnswerPiece } from "./cards";
import { Sentence, spoken } from "./Sentence";
import "./screen.css";
import "./junior.css";

const WORDING = { Sentence, spoken };

interface LayoutProps {
  /** The players' badges, or facts such as the date. */
  head: ComponentChildren;
  board: ComponentChildren;
  prompt: ComponentChildren;
  /** The prompt as pictures, for a junior. */
  pictures?: ComponentChildren;
  /** Whether the prompt asks this player to act, which makes it bold. */
  now: boolean;
  /** The row being entered. In pencil-note mode, the prompt explains how to take notes. */
  draft?: Draft | undefined;
  root?: Ref<HTMLDivElement>;
  /** The keypad, or a button. */
  children?: ComponentChildren;
}

/** Where everything goes on a Cows & Chickens screen. */
export function Layout(props: LayoutProps) {
  const { head, board, prompt, pictures, now, draft, root, children } = props;
  const junior = useJunior();
  useNoticeWording(WORDING);
  return (
    <div class="cc" ref={root}>
      <div class="cc-players">{head}</div>
      {board}
      <p class="cc-legend wrap">
        {(["red", "blue"] as const).map((back) => (
          <span key={back} class="row">
            <AnswerPiece back={back} />
            <span class="sr-only">{t(`board-legend-${back}`)}</span> {t(`board-meaning-${back}`)}
          </span>
        ))}
      </p>
      <div class="cc-controls">
        <h2 class={classes("cc-prompt", now && "now")}>
          {junior && pictures && <Pictures>{pictures}</Pictures>}
          <span>{draft?.get().noting ? t("board-notes-prompt") : prompt}</span>
        </h2>
        {children}
      </div>
    </div>
  );
}
