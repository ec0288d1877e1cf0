import type { ComponentType } from "preact";
import { Home } from "../home/Home";

export interface PageProps {
  /** The values of the route's `:names`. */
  params: Record<string, string>;
}

type Load = () => Promise<ComponentType<PageProps>>;

/** Every page. All but the home page load on demand. */
export const ROUTES: Record<string, Load> = {
  "/": async () => Home,
  "/t/:id": async () => (await import("../table/TablePage")).TablePage,
  "/t/:id/replay/:number": async () => (await import("../replay/ReplayPage")).TableReplay,
  "/r/:id": async () => (await import("../replay/ReplayPage")).ReplayPage,
  "/open": async () => (await import("../replay/OpenPage")).OpenPage,
  "/learn/:game": async () => (await import("../learn/Tutorial")).TutorialPage,
  "/rules/:game": async () => (await import("../rules/RulesPage")).RulesPage,
  "/pad": async () => (await import("../pad/PadsPage")).PadsPage,
  "/pad/:id": async () => (await import("../pad/PadPage")).PadPage,
  "/daily": async () => (await import("../daily/DailyPage")).DailyPage,
  "/daily/:day/:player": async () => (await import("../daily/DailyPage")).DailyResult,
  "/record": async () => (await import("../record/RecordPage")).RecordPage,
};
