import { NotFound, Page } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { currentRoute } from "../../app/site";
import { GAMES, isGame } from "../../games";
import { t } from "../../text";
import { Button } from "../../ui";
import { Rulebook } from "./Rulebook";

/** A table's house rules come in the query, as in `?free_draw=true`. */
export function RulesPage({ params: { game } }: RouteProps) {
  if (!isGame(game)) return <NotFound />;
  const query = [...new URLSearchParams(currentRoute().search)];
  const rules = Object.fromEntries(query.map(([name, value]) => [name, value === "true"]));
  return (
    <Page
      title={t("rules-title", { game: GAMES[game].title })}
      offersBack
      actions={<Button onClick={() => print()}>{t("rules-print")}</Button>}
    >
      <Button tone="gold" large icon="play" href={`/learn/${game}`}>
        {t("rules-learn")}
      </Button>
      <div class="panel">
        <Rulebook game={game} rules={rules} level="h2" />
      </div>
    </Page>
  );
}
