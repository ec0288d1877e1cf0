import { GAMES } from "../../games";
import { type Account, Face, shownName } from "../../players";
import { t } from "../../text";
import { get } from "../../transport/api";
import { Button, Link, stored, useStore } from "../../ui";
import { useFresh } from "./groups";

const MOST_SHOWN = 2;
const MOST_REMEMBERED = 50;

/** The declined invitations, each as `{player}/{table}`. */
const declined = stored("declined", { invitations: [] as string[] });

/** On the home page: the tables to which the player's groups are invited. */
export function Invitations({ me }: { me: Account }) {
  const { invitations } = useStore(declined);
  const { value } = useFresh(() => get(`/players/${me.id}/invitations`, me.token));
  const shown = (value?.invitations ?? [])
    .filter(({ table }, index, all) => all.findIndex((other) => other.table === table) === index)
    .filter(({ table }) => !invitations.includes(`${me.id}/${table}`))
    .slice(0, MOST_SHOWN);
  const decline = (table: string) =>
    declined.patch({ invitations: [...invitations, `${me.id}/${table}`].slice(-MOST_REMEMBERED) });

  if (shown.length === 0) return null;
  return (
    <ul class="home-list" aria-label={t("group-invitations")}>
      {shown.map(({ table, by, game, group }) => (
        <li key={table} class="home-item row">
          <Link class="row" href={`/t/${table}`}>
            <Face face={by.face} />
            <span class="home-item-words">
              <b class="name">
                {t("group-invitation", { name: shownName(by), game: GAMES[game].title })}
              </b>
              <span class="soft name">{group.name}</span>
            </span>
          </Link>
          <Button
            tone="quiet"
            icon="close"
            label={t("group-decline")}
            onClick={() => decline(table)}
          />
        </li>
      ))}
    </ul>
  );
}
