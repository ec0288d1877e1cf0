import { request } from "../transport/api";
import type { TextFile } from "../transport/interface";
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

/** Downloads the file that the runtime gives at `path`. Unlike a link, a failure stays in the app. */
export function DownloadButton({ path, ...props }: ButtonProps & { path: string }) {
  const save = async () => saveFile(await request({ method: "GET", path, isFile: true }));
  return <Button icon="download" {...props} onClick={save} />;
}
