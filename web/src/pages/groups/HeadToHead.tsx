import { useLoaded } from "../../app/useLoaded";
import { GAMES } from "../../games";
import { Face, shownName } from "../../players";
import { t } from "../../text";
import { Sheet } from "../../ui";
import type { GameName, Person } from "../../wire";
import { Awaiting } from "./Awaiting";
import { type GroupProps, personIn } from "./groups";

interface HeadToHeadProps extends GroupProps {
  game: GameName;
  person: Person;
  onClose: () => void;
}

/** One member's wins against each of the others. */
export function HeadToHead({ group, api, game, person, onClose }: HeadToHeadProps) {
  const { value, error } = useLoaded(() => api.get(`/rivals/${person.id}`));
  return (
    <Sheet title={t("group-rivals-title")} onClose={onClose}>
      <p class="soft name">
        {t("group-rivals", { name: shownName(person), game: GAMES[game].title })}
      </p>
      {!value && <Awaiting error={error} />}
      <ul class="group-rivals stack">
        {value?.rivals[game]?.map(({ player, played, won, lost }) => {
          const rival = personIn(group, player);
          if (!rival) return null;
          const names = { name: shownName(person), rival: shownName(rival) };
          const lead = won === lost ? "level" : won > lost ? "ahead" : "behind";
          return (
            <li key={player}>
              <div class="row">
                <Face face={person.face} />
                <svg
                  class="group-tug"
                  viewBox="0 0 100 10"
                  preserveAspectRatio="none"
                  aria-hidden="true"
                >
                  <rect width={(100 * won) / played} height="10" />
                  <rect x={100 - (100 * lost) / played} width="100" height="10" />
                </svg>
                <Face face={rival.face} />
              </div>
              <p class="name">{t(`group-rivals-${lead}`, { ...names, won, lost })}</p>
              {played > won + lost && (
                <p class="soft">{t("group-rivals-others", { count: played - won - lost })}</p>
              )}
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
