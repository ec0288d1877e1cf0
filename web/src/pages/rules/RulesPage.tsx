import { NotFound, Page } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { GAMES, isGame } from "../../games";
import { Button } from "../../ui";
import { Rulebook } from "./Rulebook";

/** A table's house rules come in the query, as in `?free_draw=true`. */
export function RulesPage({ params: { game } }: RouteProps) {
  if (!isGame(game)) return <NotFound />;
  const query = [...new URLSearchParams(location.search)];
  const rules = Object.fromEntries(query.map(([name, value]) => [name, value === "true"]));
  return (
    <Page
      title={`${GAMES[game].title} rules`}
      aside
      actions={<Button onClick={() => print()}>Print</Button>}
    >
      <div class="panel">
        <Rulebook game={game} rules={rules} level="h2" />
      </div>
      <Button tone="gold" large icon="play" href={`/learn/${game}`}>
        Learn by playing
      </Button>
    </Page>
  );
}
