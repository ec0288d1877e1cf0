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
};
