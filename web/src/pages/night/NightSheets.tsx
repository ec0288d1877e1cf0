import { navigate } from "../../app/router";
import { SettingsSheet } from "../../app/SettingsSheet";
import { type Key, t } from "../../text";
import { isLocal } from "../../transport/api";
import { ConfirmSheet, Icon, type IconName, Sheet } from "../../ui";
import "../table/sheets.css";
import { AddSomeone, NightInvite, OnThisPhone } from "./Joining";
import { Plan } from "./Plan";
import { Tables } from "./Tables";
import type { AtNight } from "./useNight";

const TITLES = {
  menu: "night-title",
  invite: "night-invite",
  join: "night-play-too",
  add: "night-add-someone",
  plan: "night-change-plan",
  rounds: "night-all-rounds",
  rules: "night-how",
  end: "night-end",
  settings: "app-settings",
} satisfies Record<string, Key>;

export type SheetName = keyof typeof TITLES;

interface SheetsProps {
  at: AtNight;
  name: SheetName;
  open: (sheet: SheetName | null) => void;
}

/** Whichever sheet is open over a night's page. */
export function NightSheets({ at, name, open }: SheetsProps) {
  const { night } = at;
  const close = () => open(null);
  if (name === "settings") return <SettingsSheet onClose={close} />;
  if (name === "end") {
    return (
      <ConfirmSheet
        title={t("night-end-title")}
        text={t("night-end-text")}
        yes={t("night-end")}
        no={t("night-play-on")}
        onYes={() => at.command({ type: "end" }).then(close)}
        onNo={close}
      />
    );
  }
  return (
    <Sheet key={name} title={t(TITLES[name])} onClose={close}>
      {name === "menu" && <Menu at={at} open={open} />}
      {name === "invite" && <NightInvite night={night} />}
      {name === "join" && <OnThisPhone at={at} onDone={close} />}
      {name === "add" && <AddSomeone at={at} onDone={close} />}
      {name === "plan" && <Plan {...at} />}
      {name === "rounds" &&
        [...night.earlier, night.tables].map((tables, before) => (
          <section key={before} class="stack tight">
            {before < night.rounds && (
              <h3>{t("night-round", { round: before + 1, rounds: night.rounds })}</h3>
            )}
            <Tables at={at} tables={tables} />
          </section>
        ))}
      {name === "rules" && (
        <>
          <p>{t(`night-how-${night.game}`)}</p>
          <p>{t(`night-how-ties-${night.game}`)}</p>
          <p>{t(`night-how-time-${night.game}`)}</p>
          <p>{t("night-how-missed")}</p>
          {night.final && <p>{t("night-how-final")}</p>}
        </>
      )}
    </Sheet>
  );
}

function Menu({ at: { night, host, mine }, open }: Omit<SheetsProps, "name">) {
  const isOver = night.status === "finished";
  const isOpen = !isOver && !night.in_final;
  const hasLink = !isLocal(night.id);
  const item = (icon: IconName, label: Key, onClick: () => void) => (
    <li>
      <button class="row sunk" type="button" onClick={onClick}>
        <Icon name={icon} />
        {t(label)}
      </button>
    </li>
  );
  const sheet = (icon: IconName, name: SheetName) => item(icon, TITLES[name], () => open(name));
  return (
    <ul class="menu">
      {isOpen && hasLink && sheet("share", "invite")}
      {isOpen && hasLink && host && mine.length === 0 && sheet("phone", "join")}
      {isOpen && (host || mine.length > 0) && sheet("plus", "add")}
      {night.round > 0 && sheet("log", "rounds")}
      {sheet("help", "rules")}
      {item("book", "table-menu-rules", () => navigate(`/rules/${night.game}`))}
      {item("screen", "big-title", () => navigate(`/n/${night.id}/screen`))}
      {sheet("settings", "settings")}
      {isOpen && host && sheet("calendar", "plan")}
      {!isOver && host && sheet("close", "end")}
    </ul>
  );
}
