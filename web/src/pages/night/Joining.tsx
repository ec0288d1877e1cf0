import { useRef, useState } from "preact/hooks";
import { LinkPanel } from "../../app/LinkPanel";
import { NameForm } from "../../app/NameForm";
import { GAMES } from "../../games";
import { currentPlayer, players } from "../../players";
import { changePlayer, tokenFor } from "../../players/roster";
import type { Sitter } from "../../players/seats";
import { WhoForm } from "../../players/WhoForm";
import { t } from "../../text";
import { get, isLocal } from "../../transport/api";
import { reachable } from "../../transport/remote";
import { announce, Choice, useStore } from "../../ui";
import type { NightState } from "../../wire";
import { enterOnPhone, enterWithoutPhone, rarestFace } from "./entering";
import { type AtNight, nightPath } from "./useNight";
import { hasRoundsLeft, titleOf } from "./wording";

export function NightInvite({ night }: { night: NightState }) {
  return (
    <LinkPanel
      load={() => get(`${nightPath(night.id)}/invite`)}
      title={titleOf(night)}
      note={t("night-invite-note")}
      codeName={t("night-code")}
      connected={useStore(reachable)}
    />
  );
}

export function Join(at: AtNight) {
  const { night } = at;
  const late = hasRoundsLeft(night) ? "night-join-late" : "night-no-rounds-left";
  return (
    <section class="panel stack">
      <h2>{t("night-join-title")}</h2>
      <p>{night.status === "waiting" ? GAMES[night.game].pitch : t(late)}</p>
      <OnThisPhone at={at} />
    </section>
  );
}

/** Enters this phone's first person, or someone who shares it with them. */
export function OnThisPhone({ at, onDone }: { at: AtNight; onDone?: () => void }) {
  const { night, mine, refresh } = at;
  const entered = useStore(players).filter((player) =>
    mine.some(({ token }) => token === tokenFor(player, false)),
  );
  // Fixed at mount, so that the form does not change while the first person is joining.
  const [isFirst] = useState(mine.length === 0);
  // A new player's random face may already be in use at this night, so pick a rare one.
  async function findFace() {
    const { key, name, account } = currentPlayer.get();
    if (!name && !account) changePlayer(key, { face: rarestFace(night) });
    return true;
  }
  async function enter(who: Sitter) {
    await enterOnPhone(night, who, mine[0]?.token);
    await refresh();
    onDone?.();
  }
  return (
    <WhoForm
      label={isFirst ? undefined : t("night-their-name")}
      action={t(isFirst ? "night-join" : "night-add")}
      beside={isFirst ? undefined : entered.map(({ key }) => key)}
      guests
      allows={findFace}
      onChoose={enter}
    />
  );
}

/** Enters people with no phone, one after another. */
export function AddByName({ night, refresh, onDone }: AtNight & { onDone?: () => void }) {
  const [added, setAdded] = useState(0);
  const box = useRef<HTMLDivElement>(null);
  async function add(name: string) {
    await enterWithoutPhone(night, name);
    await refresh();
    announce(t("night-added", { name }));
    setAdded(added + 1);
    setTimeout(() => box.current?.querySelector("input")?.focus());
    onDone?.();
  }
  return (
    <div ref={box}>
      <NameForm key={added} label={t("night-their-name")} action={t("night-add")} onSubmit={add} />
    </div>
  );
}

export function AddSomeone({ at, onDone }: { at: AtNight; onDone: () => void }) {
  const mayShare = at.mine.length > 0 && !isLocal(at.night.id);
  const [shares, setShares] = useState(mayShare);
  return (
    <>
      {mayShare && (
        <Choice<boolean>
          label={t("night-play-with")}
          options={[
            [true, t("night-this-phone")],
            [false, t("night-real-cards")],
          ]}
          value={shares}
          onChange={setShares}
        />
      )}
      <p class="soft">{t(shares ? "night-shares-note" : "night-no-phone-note")}</p>
      {shares ? <OnThisPhone at={at} onDone={onDone} /> : <AddByName {...at} onDone={onDone} />}
    </>
  );
}
