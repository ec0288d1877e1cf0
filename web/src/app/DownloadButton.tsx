import { send } from "../transport/api";
import type { TextFile } from "../transport/interface";
import type { Routed } from "../transport/routes";
import { Button } from "../ui";
import type { ButtonProps } from "../ui/Button";

const REVOKE_AFTER = 60_000;

export function saveFile({ name, type, text }: TextFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, REVOKE_AFTER, link.href);
}

/** Downloads the runtime's file at `path`. Unlike a link's, a failure is shown in the app. */
export function DownloadButton<const P extends string>({
  path,
  token,
  ...props
}: ButtonProps & { path: P & Routed<"GET", P>; token?: string }) {
  const save = async () => saveFile(await send({ method: "GET", path, token, isFile: true }));
  return <Button icon="download" {...props} onClick={save} />;
}
