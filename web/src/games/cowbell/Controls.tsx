import { Card, CardBack } from "../../art/Card";
import { cardTitle } from "../../art/cards";
import { Pictures, Pointer, useJunior } from "../../junior";
import { t } from "../../text";
import { Button, classes, Icon, useStore } from "../../ui";
import type { CowbellView } from "../../wire";
import { options } from "./options";
import { AnyScene, PromptPictures } from "./PromptPictures";
import { canPlay, effectOf, isCalling, type NameOf, owedBy, prompt } from "./wording";

interface PromptProps {
  view: CowbellView;
  name: NameOf;
  /** The face of whoever's turn it is. */
  face: string | undefined;
  /** Explains the latest event for a moment, in place of the advice. */
  caption: string | null;
}

/** Says whose turn it is, and what they must do. */
export function Prompt({ view, name, face, caption }: PromptProps) {
  const junior = useJunior();
  const [headline, advice] = prompt(view, name);
  return (
    <p class={classes("cb-prompt stack", name(view.turn) === null && "yours")}>
      {junior && (
        <Pictures>
          <PromptPictures view={view} face={face} />
        </Pictures>
      )}
      <b class="name">{headline}</b>{" "}
      <span class={classes((junior || caption) && "sr-only")}>{advice}</span>
      {caption && (
        // Hidden from screen readers, as the log tells them the same thing.
        <span key={caption} class="cb-caption bubble" aria-hidden="true">
          {caption}
        </span>
      )}
    </p>
  );
}

interface ConfirmProps {
  view: CowbellView;
  card: string;
  onMove: (move: string) => void;
}

/** Replaces the prompt while a card is lifted. */
export function Confirm({ view, card, onMove }: ConfirmProps) {
  const play = () => onMove(`play ${card}`);
  const title = cardTitle(card);
  return (
    <div class="cb-confirm row">
      <Card card={card} />
      <p>
        <b class="name">{title}</b> <span>{effectOf(card, view) ?? t("cowbell-tap-again")}</span>
      </p>
      <Button tone="gold" label={t("screen-play-card", { card: title })} onClick={play}>
        {t("screen-play")}
        <Pointer move={`play ${card}`} />
      </Button>
    </div>
  );
}

interface MainProps {
  view: CowbellView;
  hinted: string | null;
  onMove: (move: string) => void;
  onCall: () => void;
  onSkip: (() => void) | undefined;
}

/** Draws, ends the turn, calls or skips ahead. It is never removed, so it never loses the focus. */
export function MainButton({ view, hinted, onMove, onCall, onSkip }: MainProps) {
  const junior = useJunior();
  if (onSkip) {
    return (
      <Button class="cb-main cb-skip" icon="skip" label={t("screen-skip-label")} onClick={onSkip}>
        {t("screen-skip")}
      </Button>
    );
  }
  const calling = isCalling(view) && view.legal.length > 0;
  const move = view.legal.includes("done") ? "done" : "draw";
  const allowed = calling || view.legal.includes(move);
  const owed = allowed && view.phase === "milk";
  const draw = owed ? t("screen-draw-penalty", { count: owedBy(view) }) : t("screen-draw");
  const done = t("screen-done", { phase: view.phase });
  return (
    <Button
      tone={allowed && !canPlay(view) ? "gold" : "plain"}
      class={classes("cb-main", allowed && hinted === move && "cb-hinted")}
      disabled={!allowed}
      onClick={calling ? onCall : () => onMove(move)}
    >
      {junior && calling && <AnyScene />}
      {junior && !calling && (move === "draw" ? <CardBack /> : <Icon name="tick" />)}
      {calling ? t("screen-call") : { draw, done }[move]}
      {allowed && <Pointer move={calling ? undefined : move} />}
    </Button>
  );
}

export function SortButton() {
  const next = useStore(options).order === "scene" ? "cow" : "scene";
  return (
    <Button
      tone="quiet"
      icon="sort"
      class="cb-sort"
      label={t(`screen-sort-${next}`)}
      onClick={() => options.patch({ order: next })}
    >
      <span>{t(`screen-sort-${next}-short`)}</span>
    </Button>
  );
}
