import { useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { listed, t } from "../../text";
import { Button, Sheet, settings, useStore } from "../../ui";
import type { PadKind } from "../../wire";
import "./pad.css";
import { ConfirmSheet } from "./ConfirmSheet";
import { forgetPad, PAD_TITLES, pads, startPad } from "./pads";
import { SetupForm } from "./SetupForm";

const OFFERS = [
  ["cowbell", "Counts the cow chips, and knows who deals next."],
  ["referee", "Cows & Chickens: holds the hidden row, answers each guess and keeps score."],
  ["helper", "Cows & Chickens: shows what is still possible, and spots a wrong answer."],
] as const;

export function PadsPage() {
  const [starting, setStarting] = useState<PadKind | null>(null);
  const [forgetting, setForgetting] = useState<string | null>(null);
  const own = Object.entries(useStore(pads))
    .flatMap(([id, kept]) => (kept ? [{ id, ...kept }] : []))
    .sort((a, b) => b.added - a.added);
  return (
    <Page title="For real cards">
      {OFFERS.map(([kind, note]) => (
        <section key={kind} class="panel pad-offer">
          <div>
            <h2>{PAD_TITLES[kind]}</h2>
            <p class="soft">{note}</p>
          </div>
          <Button
            tone="gold"
            label={`Start: ${PAD_TITLES[kind]}`}
            onClick={() => (kind === "helper" ? startPad({ kind }) : setStarting(kind))}
          >
            Start
          </Button>
        </section>
      ))}
      {own.length > 0 && <h2>Your pads</h2>}
      <ul class="home-list">
        {own.map(({ id, kind, names, added }) => (
          <li key={id} class="home-item">
            <a href={`/pad/${id}`}>
              <span class="home-item-words">
                <b>{PAD_TITLES[kind]}</b>
                <span class="soft pad-names">
                  {new Date(added).toLocaleDateString()} {listed(names)}
                </span>
              </span>
            </a>
            <Button
              tone="quiet"
              icon="close"
              label={t("pad-forget-label", { title: PAD_TITLES[kind], names: listed(names) })}
              onClick={() => setForgetting(id)}
            />
          </li>
        ))}
      </ul>
      {forgetting && (
        <ConfirmSheet
          title={t("pad-forget-title")}
          yes={t("pad-remove")}
          onYes={() => [forgetPad(forgetting), setForgetting(null)]}
          onNo={() => setForgetting(null)}
        >
          {t("pad-forget-text")}
        </ConfirmSheet>
      )}
      {starting && (
        <Sheet title={PAD_TITLES[starting]} onClose={() => setStarting(null)}>
          <SetupForm
            initial={{ kind: starting, names: [settings.get().name, ""] }}
            onSave={startPad}
          />
        </Sheet>
      )}
    </Page>
  );
}
