import { useEffect, useState } from "preact/hooks";
import { Awaited, Page } from "../../app/Page";
import { type RouteProps, replaceRoute } from "../../app/router";
import { currentRoute } from "../../app/site";
import { keepUnasked } from "../../offline/start";
import { players, tokenFor } from "../../players/roster";
import { t } from "../../text";
import { isLocal, post } from "../../transport/api";
import { Button, toast, toastError, useRootFlag } from "../../ui";
import { useWakeLock } from "../../ui/useWakeLock";
import { addNightToken, changeHeldNight } from "./held";
import { AddByName, Join, NightInvite } from "./Joining";
import { NightSheets, type SheetName } from "./NightSheets";
import "./night.css";
import { Now } from "./Now";
import { PersonSheet } from "./PersonSheet";
import { Result } from "./Result";
import { Arrivals, Standings } from "./Standings";
import { Tables } from "./Tables";
import { type AtNight, nightPath, useNight } from "./useNight";
import { titleOf } from "./wording";

export function NightPage({ params: { id = "" } }: RouteProps) {
  const { at, error } = useNight(id);
  usePass(id);
  return at ? <Night {...at} /> : <Awaited error={error} title={t("night-missing")} />;
}

function Night(at: AtNight) {
  useRootFlag("night");
  const { night, mine, host } = at;
  const { id, status } = night;
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const [person, setPerson] = useState<string | null>(null);
  const isPart = mine.length > 0 || !!host;
  const isOver = status === "finished";
  const mayJoin = !isPart && !isOver && !night.in_final && !isLocal(id);

  // A sleeping phone would not open its next table.
  useWakeLock(isPart && !isOver);
  useEffect(() => void (isLocal(id) && keepUnasked()), []);
  const tokens = [host, ...mine.map(({ token }) => token)].filter(Boolean);
  useEffect(() => {
    const listed = { game: night.game, name: night.name, at: night.created_at };
    const own = players.get().filter((player) => tokens.includes(tokenFor(player, false)));
    if (isPart) changeHeldNight(id, { listed, players: own.map(({ key }) => key) });
  }, [String(tokens)]);

  const menu = <Button icon="menu" label={t("night-menu")} onClick={() => setSheet("menu")} />;
  return (
    <Page title={titleOf(night)} actions={menu} wide>
      <div class="night">
        <div class="stack">
          {mayJoin && <Join {...at} />}
          {isOver ? <Result night={night} /> : <Now at={at} open={setSheet} />}
          {status === "waiting" && host && (
            <section class="panel stack">
              <h2>{t(isLocal(id) ? "night-who-plays" : "night-invite")}</h2>
              {isLocal(id) ? <AddByName {...at} /> : <NightInvite night={night} />}
            </section>
          )}
          {status === "playing" && <Tables at={at} tables={night.tables} />}
        </div>
        <div class="stack">
          {status === "waiting" ? (
            <Arrivals at={at} onChoose={setPerson} />
          ) : (
            <Standings at={at} onChoose={setPerson} />
          )}
          <Button class="night-screen" icon="screen" href={`/n/${id}/screen`}>
            {t("big-title")}
          </Button>
        </div>
      </div>
      {sheet && <NightSheets at={at} name={sheet} open={setSheet} />}
      {person && <PersonSheet at={at} entrant={person} onClose={() => setPerson(null)} />}
    </Page>
  );
}

/** Redeems a pass in the address, which moves an entrant to this phone. */
function usePass(id: string): void {
  useEffect(() => {
    async function redeem() {
      const { pathname, hash } = currentRoute();
      const secret = new URLSearchParams(hash.slice(1)).get("pass");
      if (!secret || !pathname.includes(id)) return;
      replaceRoute(pathname);
      const { token } = await post(`${nightPath(id)}/passes/redeem`, { secret });
      addNightToken(id, token);
      changeHeldNight(id, { followed: undefined });
      toast(t("night-moved-here"));
    }
    const tryRedeem = () => redeem().catch(toastError);
    void tryRedeem();
    addEventListener("hashchange", tryRedeem);
    return () => removeEventListener("hashchange", tryRedeem);
  }, [id]);
}
