import { useEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../app/games";
import { post } from "../net/api";
import { useTable } from "../table/context";
import { Button, toast } from "../ui";
import type { Invite, Link, QrCode, SeatPass } from "../wire";
import "./invite.css";

export function InvitePanel() {
  const { connection, table } = useTable();
  const note =
    table.status === "waiting"
      ? "Friends scan this or open the link. No account needed."
      : "Anyone with the link can watch, or take an open seat.";
  return <LinkPanel load={() => connection.get<Invite>("invite")} note={note} />;
}

export function CarrySeat() {
  const { connection } = useTable();
  return (
    <LinkPanel
      load={() => connection.post<SeatPass>("passes")}
      note="Scan this with your other device. It works once, for ten minutes. Keep it to yourself: it shows your cards."
    />
  );
}

interface LinkPanelProps {
  load: () => Promise<Link & { code?: string | null }>;
  note: string;
}

/** A link in every form that people pass one on: QR code, clipboard, share sheet and aloud. */
function LinkPanel({ load, note }: LinkPanelProps) {
  const { table, connected } = useTable();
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

  // The share sheet exists only on secure origins, and not in every browser.
  const share = () =>
    navigator.share({ title: `Play ${GAMES[table.game].title} with me`, url }).catch(() => {});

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
        {"share" in navigator && (
          <Button icon="share" onClick={share}>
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

async function copy(field: HTMLInputElement): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // On the plain HTTP of home Wi-Fi there is no clipboard API, but copying a selection works.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    copied = document.execCommand("copy");
  }
  toast(copied ? "Link copied." : "The link is selected. Copy it from there.");
}
