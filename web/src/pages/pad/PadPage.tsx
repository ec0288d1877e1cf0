import { useEffect } from "preact/hooks";
import { Awaited } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { keepUnasked } from "../../offline/start";
import { t } from "../../text";
import { isAbsent } from "../../transport/api";
import { useWakeLock } from "../../ui/useWakeLock";
import { ChipsPad } from "./ChipsPad";
import { GuessHelper } from "./GuessHelper";
import { MergeNotice } from "./MergeNotice";
import "./pad.css";
import { usePad } from "./pads";
import { Referee } from "./Referee";

export function PadPage({ params: { id = "" } }: RouteProps) {
  // An earlier release put "local-" before the id of a pad that began on this device.
  const { pad, edit, error } = usePad(id.replace(/^local-/, ""));
  const isGone = isAbsent(error);
  useWakeLock(!!pad && !isGone);
  // Cache the engine, as only it can write on the pad if the signal is lost mid-game.
  useEffect(() => void (pad?.yours && keepUnasked()), [pad?.yours]);
  if (!pad || !edit || isGone) return <Awaited error={error} title={t("pad-missing")} />;
  return (
    <>
      {pad.cowbell && <ChipsPad pad={pad} edit={edit} scores={pad.cowbell} />}
      {pad.referee && <Referee pad={pad} edit={edit} view={pad.referee.view} />}
      {pad.helper && <GuessHelper pad={pad} edit={edit} help={pad.helper} />}
      {pad.merged && pad.yours && <MergeNotice key={pad.version} pad={pad} />}
    </>
  );
}
