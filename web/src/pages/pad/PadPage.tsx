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
  // A pad that an earlier release began on this device had this before its id.
  const { pad, edit, error } = usePad(id.replace(/^local-/, ""));
  const isGone = isAbsent(error);
  useWakeLock(!!pad && !isGone);
  // The signal may go in the middle of a game, and then only the engine can write on the pad.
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
