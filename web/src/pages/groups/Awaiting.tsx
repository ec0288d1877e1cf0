import { t } from "../../text";

/** Shown in place of part of a page until that part has loaded, or failed to load. */
export const Awaiting = ({ error }: { error: Error | undefined }) => (
  <p class={error ? "problem" : "soft"} role="status">
    {error?.message ?? t("app-loading")}
  </p>
);
