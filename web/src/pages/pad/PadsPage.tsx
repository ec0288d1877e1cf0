import { useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { choiceOf, lastChoice } from "../../games/chickens/choice";
import { currentPlayer } from "../../players";
import { LOCALE, listed, t } from "../../text";
import { Button, Link, RemoveButton, Sheet } from "../../ui";
import type { PadKind } from "../../wire";
import "./pad.css";
import { dismissPad, padTitle, startPad, usePads } from "./pads";
import { SetupForm } from "./SetupForm";

const KINDS: PadKind[] = ["cowbell", "referee", "helper"];

export function PadsPage() {
  const [starting, setStarting] = useState<PadKind | null>(null);
  const own = usePads() ?? [];
  return (
    <Page title={t("pad-list-title")}>
      {KINDS.map((kind) => (
        <section key={kind} class="panel cluster pad-offer">
          <div>
            <h2>{padTitle(kind)}</h2>
            <p class="soft">{t(`pad-note-${kind}`)}</p>
          </div>
          <Button
            tone="gold"
            label={t("pad-start-label", { title: padTitle(kind) })}
            onClick={() => (kind === "helper" ? startPad({ kind }) : setStarting(kind))}
          >
            {t("pad-start")}
          </Button>
        </section>
      ))}
      {own.length > 0 && <h2>{t("pad-yours")}</h2>}
      <ul class="home-list">
        {own.map(({ id, kind, names, added }) => (
          <li key={id} class="home-item row">
            <Link class="row" href={`/pad/${id}`}>
              <span class="home-item-words">
                <b>{padTitle(kind)}</b>
                <span class="soft pad-names name">
                  {new Date(added).toLocaleDateString(LOCALE)} {listed(names)}
                </span>
              </span>
            </Link>
            <RemoveButton
              tone="quiet"
              icon="close"
              label={t("pad-forget-label", { title: padTitle(kind), names: listed(names) })}
              title={t("pad-forget-title")}
              text={t("pad-forget-text")}
              yes={t("pad-remove")}
              onYes={() => dismissPad(id)}
            />
          </li>
        ))}
      </ul>
      {starting && (
        <Sheet title={padTitle(starting)} onClose={() => setStarting(null)}>
          <SetupForm
            initial={{
              kind: starting,
              names: [currentPlayer.get().name, ""],
              ...(starting === "referee" && choiceOf(lastChoice.get())),
            }}
            onSave={startPad}
          />
        </Sheet>
      )}
    </Page>
  );
}
