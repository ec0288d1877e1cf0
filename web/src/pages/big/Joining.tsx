import { LinkPanel, Qr, spacedCode } from "../../app/LinkPanel";
import { Face } from "../../players";
import { rich, t } from "../../text";
import { classes } from "../../ui";
import type { Invite } from "../../wire";
import { useFresh } from "../groups/groups";

/** A restarted server may be at another address, and a computer may be opened to Wi-Fi later. */
const REFRESH_EVERY = 5000;

export type LoadInvite = (() => Promise<Invite>) | null;

const useInvite = (load: LoadInvite) => useFresh(async () => load?.(), null, REFRESH_EVERY).value;

/** The server's address as someone would type it. */
const siteOf = (url: string): string => url.replace(/^https?:\/\/|\/[^/]+\/[^/]+$/g, "");

interface GatheringProps {
  load: LoadInvite;
  people: { name: string; face: string | undefined }[];
}

/** The QR code and short code, beside the people who have joined. */
export function Gathering({ load, people }: GatheringProps) {
  const invite = useInvite(load);
  const size = people.length > 30 ? "crowd" : people.length > 12 ? "many" : "few";
  return (
    <div class="big-split">
      {load && invite && (
        <section class="panel big-invite">
          {invite.url && invite.qr ? (
            <>
              <h2>{t("big-scan")}</h2>
              <Qr {...invite.qr} />
              {invite.code && (
                <>
                  <p class="name">{rich("big-or-type", { site: <b>{siteOf(invite.url)}</b> })}</p>
                  <b class="big-code" translate={false}>
                    {spacedCode(invite.code)}
                  </b>
                </>
              )}
            </>
          ) : (
            <LinkPanel load={load} title="" note="" />
          )}
        </section>
      )}
      <ul class={classes("big-people", size)}>
        {people.length === 0 && <li class="nobody">{t("big-nobody-yet")}</li>}
        {people.map(({ name, face }) => (
          <li key={name}>
            <Face face={face} />
            <b class="name">{name}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A small QR code and short code, for latecomers. */
export function SmallInvite({ load }: { load: LoadInvite }) {
  const invite = useInvite(load);
  if (!invite?.url || !invite.code) return null;
  return (
    <div class="big-late row">
      <p>
        {siteOf(invite.url)}
        <b translate={false}>{spacedCode(invite.code)}</b>
      </p>
      {invite.qr && <Qr {...invite.qr} />}
    </div>
  );
}
