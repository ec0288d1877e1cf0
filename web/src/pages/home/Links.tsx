import { t } from "../../text";
import { useToday } from "../puzzles/today";
import { Tile } from "./Tile";

/** Links to the other pages. Groups need a server, but a night of real decks does not. */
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
        <Tile icon="trophy" {...tile("night")} />
        {hasServer && <Tile icon="people" {...tile("groups")} />}
        <Tile icon="edit" {...tile("pad")} />
      </ul>
    </section>
  );
}
