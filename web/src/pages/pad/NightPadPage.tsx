import { useState } from "preact/hooks";
import { Awaited, Page } from "../../app/Page";
import { navigate, type RouteProps } from "../../app/router";
import { listed, t } from "../../text";
import { get, post } from "../../transport/api";
import { Button, Sheet } from "../../ui";
import { useWakeLock } from "../../ui/useWakeLock";
import type { ChipScores, NightTable, PadEdit } from "../../wire";
import { useFresh } from "../groups/groups";
import { useReturn } from "../night/follow";
import "../night/night.css";
import { TypedScores } from "../night/TypedScores";
import { type AtNight, nightPath, REFRESH_EVERY, useNight } from "../night/useNight";
import { rowsAt, tableName } from "../night/wording";
import { draftOf, GameForm } from "./GameForm";
import "./pad.css";
import type { PadProps } from "./pads";
import { Referee } from "./Referee";

/** The scorepad of a game night's real-deck table. */
export function NightPadPage({ params: { id = "", pad = "" } }: RouteProps) {
  const { at, error } = useNight(id);
  useReturn(at);
  useWakeLock(!!at);
  if (!at) return <Awaited error={error} title={t("night-missing")} />;
  const table = [...at.night.earlier.flat(), ...at.night.tables].find((each) => each.id === pad);
  if (table) return <RealDeck at={at} table={table} />;
  return <Awaited error={new Error(t("app-not-found"))} title={t("pad-missing")} />;
}

function RealDeck({ at, table }: { at: AtNight; table: NightTable }) {
  const { night } = at;
  const path = `${nightPath(night.id)}/pads/${table.id}` as const;
  const token = at.tokenAmong(table.entrants);
  const { value: pad, error, refresh } = useFresh(() => get(path, token), token, REFRESH_EVERY);
  const [isTyping, setTyping] = useState(false);
  if (!pad) return <Awaited error={error} title={t("pad-missing")} />;

  const back = () => navigate(`/n/${night.id}`, { replace: true });
  const edit = async (change: PadEdit, version = pad.version) =>
    void (await post(`${path}/edits`, { version, edit: change }, token).finally(refresh));
  const wasStopped = night.time_called && night.tables.includes(table) && !table.scores;
  const hasResult = pad.cowbell?.games.length || typeof pad.referee?.view.winner === "number";
  const isTyped = wasStopped || (!!table.scores && !hasResult);
  const typed = <TypedScores at={at} table={table} onSaved={back} />;
  const typing = isTyping && (
    <Sheet title={t("night-type-scores")} onClose={() => setTyping(false)}>
      {typed}
    </Sheet>
  );

  if (pad.referee && !isTyped) {
    const atNight = {
      id: night.id,
      table: tableName(night, table),
      typeScores: () => setTyping(true),
    };
    return (
      <>
        <Referee pad={pad} edit={edit} view={pad.referee.view} night={atNight} />
        {typing}
      </>
    );
  }
  const toNight = <Button icon="trophy" label={t("night-title")} onClick={back} />;
  return (
    <Page title={tableName(night, table)} actions={toNight}>
      <section class="panel stack night-pad">
        <h2 class="pad-news name">{listed(rowsAt(night, table).map(({ name }) => name))}</h2>
        {!pad.yours && <p>{t("night-pad-not-yours")}</p>}
        {pad.yours && wasStopped && <p role="status">{t(`night-stopped-${night.game}`)}</p>}
        {pad.yours && isTyped && typed}
        {pad.yours && !isTyped && pad.cowbell && (
          <>
            <OneGame pad={pad} edit={edit} scores={pad.cowbell} onSaved={back} />
            {/* A saved game is corrected on the pad, which a group's standings follow. */}
            {!hasResult && (
              <Button tone="quiet" onClick={() => setTyping(true)}>
                {t("night-type-scores")}
              </Button>
            )}
          </>
        )}
      </section>
      {typing}
    </Page>
  );
}

function OneGame(props: PadProps & { scores: ChipScores; onSaved: () => void }) {
  const { pad, edit, scores, onSaved } = props;
  const { names = [] } = pad.setup;
  const [draft, setDraft] = useState(() => draftOf(names, scores.games[0]));
  const row = scores.chips[0]?.map((chips, seat) =>
    t("pad-score", { name: names[seat] ?? "", chips }),
  );
  const saved = row && t("night-pad-saved", { scores: listed(row) });
  return (
    <>
      <p class="name" role="status">
        {saved ?? t("night-pad-deal", { name: names[scores.next_dealer] ?? "" })}
      </p>
      <GameForm
        names={names}
        draft={draft}
        version={pad.version}
        saved={saved}
        onChange={setDraft}
        onSave={(entry, version) => edit({ type: "put", index: 0, entry }, version).then(onSaved)}
      />
    </>
  );
}
