import { Face, shownName } from "../../players";
import { listed, t } from "../../text";
import { Button, Icon, Link } from "../../ui";
import { zone } from "../daily/days";
import { Awaiting } from "./Awaiting";
import { type GroupProps, personIn, useFresh } from "./groups";
import { Note } from "./Note";

export function DailyNote({ group, api }: GroupProps) {
  const { value, error } = useFresh(() => api.get(`/daily?zone=${zone()}`));
  const apart = group.members.filter(({ id }) => value?.other_row.includes(id)).map(shownName);
  return (
    <Note title={t("group-daily")} paper="yellow">
      {!value && <Awaiting error={error} />}
      {value && !value.results && (
        <>
          <p>{t("group-daily-hidden")}</p>
          <Button icon="calendar" href="/daily">
            {t("group-daily-play")}
          </Button>
        </>
      )}
      {value?.results && (
        <ol class="group-rows">
          {value.results.map(({ player, guesses, found, diary }) => {
            const person = personIn(group, player);
            return (
              person && (
                <li key={player}>
                  <Link class="group-row row" href={`/daily/${value.day}/${diary}`}>
                    <Face face={person.face} />
                    <span class="group-words">
                      <b class="name">{shownName(person)}</b>
                      <span class="soft">
                        {found ? t("group-daily-found", { guesses }) : t("group-daily-missed")}
                      </span>
                    </span>
                    <Icon name="next" />
                  </Link>
                </li>
              )
            );
          })}
        </ol>
      )}
      {value?.results && apart.length > 0 && (
        <p class="soft name">
          {t("group-daily-other", { names: listed(apart), count: apart.length })}
        </p>
      )}
    </Note>
  );
}
