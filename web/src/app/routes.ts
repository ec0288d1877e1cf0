import type { ComponentType } from "preact";
import { Home } from "../pages/home/Home";
import type { RouteProps } from "./router";

type Load = () => Promise<ComponentType<RouteProps>>;

const dailyRow: Load = async () => (await import("../pages/daily/DailyPage")).DailyPage;
const biggerRow: Load = async () => (await import("../pages/daily/DailyPage")).BiggerPage;

/** Every page. All but the home page load on demand. */
export const ROUTES: Record<string, Load> = {
  "/": async () => Home,
  "/t/:id": async () => (await import("../pages/table/TablePage")).TablePage,
  "/t/:id/replay/:number": async () => (await import("../pages/replay/ReplayPage")).TableReplay,
  "/t/:id/screen": async () => (await import("../pages/big/BigTablePage")).BigTablePage,
  "/night": async () => (await import("../pages/night/NewNightPage")).NewNightPage,
  "/n/:id": async () => (await import("../pages/night/NightPage")).NightPage,
  "/n/:id/pad/:pad": async () => (await import("../pages/pad/NightPadPage")).NightPadPage,
  "/n/:id/screen": async () => (await import("../pages/big/BigNightPage")).BigNightPage,
  "/r/:id": async () => (await import("../pages/replay/ReplayPage")).ReplayPage,
  "/open": async () => (await import("../pages/replay/OpenPage")).OpenPage,
  "/learn/:game": async () => (await import("../pages/learn/Tutorial")).TutorialPage,
  "/rules/:game": async () => (await import("../pages/rules/RulesPage")).RulesPage,
  "/pad": async () => (await import("../pages/pad/PadsPage")).PadsPage,
  "/pad/:id": async () => (await import("../pages/pad/PadPage")).PadPage,
  "/pad/:id/screen": async () => (await import("../pages/pad/BigPad")).BigPadPage,
  "/daily/bigger": biggerRow,
  "/daily/bigger/:day": biggerRow,
  "/daily/bigger/:day/:player": biggerRow,
  "/daily": dailyRow,
  "/daily/:day": dailyRow,
  "/daily/:day/:player": dailyRow,
  "/puzzles": async () => (await import("../pages/puzzles/PuzzlesPage")).PuzzlesPage,
  "/puzzles/daily": async () => (await import("../pages/puzzles/DailyPuzzle")).DailyPuzzlePage,
  "/puzzles/run": async () => (await import("../pages/puzzles/Run")).RunPage,
  "/challenge": async () => (await import("../pages/daily/NewChallengePage")).NewChallengePage,
  "/c/:id": async () => (await import("../pages/daily/ChallengePage")).ChallengePage,
  "/ladder": async () => (await import("../pages/ladder/LadderPage")).LadderPage,
  "/me": async () => (await import("../pages/progress/PlayerPage")).PlayerPage,
  "/mistakes": async () => (await import("../pages/progress/MistakesPage")).MistakesPage,
  "/privacy": async () => (await import("../pages/privacy/PrivacyPage")).PrivacyPage,
  "/groups": async () => (await import("../pages/groups/GroupsPage")).GroupsPage,
  "/g/:id": async () => (await import("../pages/groups/GroupPage")).GroupPage,
  "/record": async () => (await import("../pages/progress/PlayerPage")).PlayerPage,
};
