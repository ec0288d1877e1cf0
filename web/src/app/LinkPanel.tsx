import { useEffect, useRef, useState } from "preact/hooks";
import { rich, t } from "../text";
import { post } from "../transport/api";
import { Button } from "../ui";
import type { Link, QrCode } from "../wire";
import "./invite.css";
import { canShare, copy, share } from "./share";

interface LinkPanelProps {
  load: () => Promise<Link & { code?: string | null }>;
  title: string;
  note: string;
  /** What the short code is called. */
  codeName?: string;
  connected?: boolean;
}

/** Offers a link as a QR code, to copy or to share, and as a code to read aloud. */
export function LinkPanel({ load, title, note, codeName, connected = true }: LinkPanelProps) {
  const [link, setLink] = useState<Awaited<ReturnType<typeof load>> | null>(null);
  const [problem, setProblem] = useState("");
  const field = useRef<HTMLInputElement>(null);

  const refresh = () => load().then(setLink, (error) => setProblem(error.message));
  // A restarted server may be at another address.
  useEffect(() => void (connected && refresh()), [connected]);

  if (!link) return <p class="invite-wait soft">{problem || t("app-link-loading")}</p>;
  const { url, qr, code, can_open_wifi } = link;

  if (!url) {
    return can_open_wifi ? (
      <>
        <p>{t("app-link-local")}</p>
        <Button
          tone="gold"
          large
          icon="wifi"
          onClick={() => post("/network", { open: true }).then(refresh)}
        >
          {t("app-link-open-wifi")}
        </Button>
      </>
    ) : (
      <p>{rich("app-link-unreachable", { option: <code>--public-url</code> })}</p>
    );
  }

  return (
    <div class="invite stack tight">
      <div class="invite-top">
        {qr && <Qr {...qr} />}
        <div class="invite-words stack">
          <p class="soft">{note}</p>
          {code && (
            <p>
              <span class="soft">{codeName ?? t("app-link-code")}</span>
              <b class="invite-code" translate={false}>
                {spacedCode(code)}
              </b>
            </p>
          )}
        </div>
      </div>
      <input
        ref={field}
        class="input"
        aria-label={t("app-link")}
        value={url}
        readOnly
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="invite-buttons wrap">
        <Button tone="green" icon="copy" onClick={() => field.current && copy(field.current)}>
          {t("app-link-copy")}
        </Button>
        {canShare && (
          <Button icon="share" onClick={() => share({ title, url })}>
            {t("app-share")}
          </Button>
        )}
      </div>
    </div>
  );
}

export const spacedCode = (code: string): string => code.replace(/^(\w{3})(\w{3})$/, "$1 $2");

export function Qr({ size, path }: QrCode) {
  return (
    <svg class="invite-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("app-link-qr")}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
