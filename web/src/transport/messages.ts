/** What the page and its worker say to each other. `_hosts/browser/host.py` reads and writes them. */
import type { Hello, LeanMessage, SocketMove } from "../wire";

/** Raise this when a page can no longer use an earlier release's engine. Version 1 sent none. */
export const PROTOCOL = 2;

/** A file of the page or the engine. Its name is relative to its list, and changes with its bytes. */
export interface ListedFile {
  name: string;
  size: number;
  sha256: string;
}

export interface FileList {
  files: ListedFile[];
}

export type ToWorker =
  | {
      type: "start";
      engine: string;
      manifest: FileList;
      language: string;
      database: string;
      /** Whether the service worker controls the page, and so its new worker. */
      isServed: boolean;
    }
  | {
      type: "request";
      id: number;
      method: string;
      path: string;
      token?: string | null;
      key?: string;
      body: ArrayBuffer;
    }
  | { type: "send"; id: number; table: string; message: Hello | SocketMove }
  | { type: "close"; id: number; table: string }
  /** The browser is about to freeze the page for its Back button, or has brought it back. */
  | { type: "frozen"; frozen: boolean };

export type FromWorker =
  | { type: "started"; protocol?: number }
  | { type: "answer"; id: number; answer: unknown }
  | { type: "refusal"; id: number; status: number; detail: string }
  | { type: "push"; id: number; message: LeanMessage }
  /** The browser refused to store something. */
  | { type: "unsaved" };
