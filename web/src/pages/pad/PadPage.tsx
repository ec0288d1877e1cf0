import { Trouble, Waiting } from "../../app/Page";
import type { PageProps } from "../../app/routes";
import { ChipsPad } from "./ChipsPad";
import { Helper } from "./Helper";
import "./pad.css";
import { usePad } from "./pads";
import { Referee } from "./Referee";

export function PadPage({ params: { id = "" } }: PageProps) {
  const { pad, edit, gone } = usePad(id);
  if (gone) return <Trouble title="No scorepad here">{gone}</Trouble>;
  if (!pad || !edit) return <Waiting />;
  if (pad.cowbell) return <ChipsPad pad={pad} edit={edit} scores={pad.cowbell} />;
  if (pad.referee) return <Referee pad={pad} edit={edit} view={pad.referee.view} />;
  return pad.helper && <Helper pad={pad} edit={edit} help={pad.helper} />;
}
