import { Store } from "./store";

export interface Layer {
  id: string;
  close: () => void;
}

/** The open sheets, innermost last. */
export const layers = new Store<Layer[]>([]);
