import { isStatic } from "../app/site";
import { stored } from "../ui";

/** Whether each player on this device has asked to be notified, by player key. */
export const asked = stored<Record<string, boolean | undefined>>("notifications", {});

/** Plain HTTP has no Web Push, nor has an iPhone until the page is on its home screen. */
export const canNotify: boolean =
  !isStatic &&
  "serviceWorker" in navigator &&
  "PushManager" in globalThis &&
  typeof Notification !== "undefined";

export const isAnyAsking = (): boolean => canNotify && Object.values(asked.get()).includes(true);
