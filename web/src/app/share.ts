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
  toast(copied ? "Copied." : "It's selected. Copy it from there.");
}

/** The share sheet exists only on secure origins, and not in every browser. */
export const canShare = "share" in navigator;

export const share = (data: ShareData): Promise<void> => navigator.share(data).catch(() => {});
