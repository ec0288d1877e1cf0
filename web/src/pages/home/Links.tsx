import { t } from "../../text";
import { useToday } from "../puzzles/today";
import { Tile } from "./Tile";

const WITH_FRIENDS = [
  { name: "night", icon: "trophy" },
  { name: "groups", icon: "people" },
] as const;

/** Links to the other pages. The pages for playing with friends need a server. */
export function Links({ hasServer }: { hasServer: boolean }) {
  const { row, puzzle } = useToday();
  const count = [row, puzzle].filter((each) => each !== "done").length;
  const tile = (name: "ladder" | "night" | "groups" | "pad") => ({
    href: `/${name}`,
    title: t(`home-link-${name}`),
    note: t(`home-link-${name}-note`),
  });
  return (
    <section class="home-section">
      <h2>{t("home-links")}</h2>
      <ul class="home-list">
        <Tile icon="crown" {...tile("ladder")} />
        <Tile
          href="/puzzles"
          icon="calendar"
          title={t("home-link-puzzles")}
          note={count === 0 ? t("home-link-puzzles-note") : undefined}
          status={count === 0 ? undefined : row ? t("home-puzzles-new", { count }) : "\u00a0"}
          isNews={row !== undefined}
        />
        {hasServer &&
          WITH_FRIENDS.map(({ name, icon }) => <Tile key={name} icon={icon} {...tile(name)} />)}
        <Tile icon="edit" {...tile("pad")} />
      </ul>
    </section>
  );
}
