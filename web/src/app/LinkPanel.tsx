import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../transport/api";
import { Button } from "../ui";
import type { Link, QrCode } from "../wire";
import "./invite.css";
import { canShare, copy, share } from "./share";

interface LinkPanelProps {
  load: () => Promise<Link & { code?: string | null }>;
  title: string;
  note: string;
  connected?: boolean;
}

/** A link in every form that people pass one on: QR code, clipboard, share sheet and aloud. */
export function LinkPanel({ load, title, note, connected = true }: LinkPanelProps) {
  const [link, setLink] = useState<Awaited<ReturnType<typeof load>> | null>(null);
  const [problem, setProblem] = useState("");
  const field = useRef<HTMLInputElement>(null);

  const refresh = () => load().then(setLink, (error) => setProblem(error.message));
  // A restarted server may be at another address.
  useEffect(() => void (connected && refresh()), [connected]);

  if (!link) return <p class="invite-wait soft">{problem || "Fetching the link…"}</p>;
  const { url, qr, code, can_open_wifi } = link;

  if (!url) {
    return can_open_wifi ? (
      <>
        <p>So far only this computer can reach the game. Let phones on your Wi-Fi join in?</p>
        <Button
          tone="gold"
          large
          icon="wifi"
          onClick={() => post("/network", { open: true }).then(refresh)}
        >
          Open to my Wi-Fi
        </Button>
      </>
    ) : (
      <p>
        Other devices can't reach this server. Whoever runs it can give it an address with{" "}
        <code>--public-url</code>.
      </p>
    );
  }

  return (
    <div class="invite stack">
      <div class="invite-top">
        {qr && <Qr {...qr} />}
        <div class="invite-words">
          <p class="soft">{note}</p>
          {code && (
            <p>
              <span class="soft">Table code</span>
              <b class="invite-code">{code.replace(/^(\w{3})(\w{3})$/, "$1 $2")}</b>
            </p>
          )}
        </div>
      </div>
      <input
        ref={field}
        class="input"
        aria-label="Link"
        value={url}
        readOnly
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="invite-buttons">
        <Button tone="green" icon="copy" onClick={() => field.current && copy(field.current)}>
          Copy link
        </Button>
        {canShare && (
          <Button icon="share" onClick={() => share({ title, url })}>
            Share
          </Button>
        )}
      </div>
    </div>
  );
}

function Qr({ size, path }: QrCode) {
  return (
    <svg
      class="invite-qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
    >
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
