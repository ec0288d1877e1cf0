import { t } from "../text";
import { toast } from "../ui";

/** Copies a field's text, or at least selects it. */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // On the plain HTTP of home Wi-Fi there is no clipboard API, but copying a selection works.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    copied = document.execCommand("copy");
  }
  toast(t(copied ? "app-copied" : "app-copy-selected"));
}

/** The share sheet exists only on secure origins, and not in every browser. */
export const canShare = "share" in navigator;

/** Opens the share sheet. If the browser refuses, it copies, or shows what to copy. */
export async function share(data: ShareData): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    // The person closed the sheet.
    if ((error as Error).name === "AbortError") return;
    const text = [data.text, data.url].filter(Boolean).join("\n");
    try {
      await navigator.clipboard.writeText(text);
      toast(t("app-copied-instead"));
    } catch {
      prompt(t("app-copy-by-hand"), text);
    }
  }
}
