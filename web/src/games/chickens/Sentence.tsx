import { rowName, useLook } from "./look";
import { CardRow } from "./pieces";

const GLYPHS = "♠♥♦♣";
const ROW = /([♠♥♦♣]{1,4})/;

const notation = (glyphs: string) =>
  [...glyphs].map((glyph) => "SHDC"[GLYPHS.indexOf(glyph)]).join("");

/** The server spells cards in glyphs, which fonts may lack. This draws them, in the player's look. */
export function Sentence({ text }: { text: string }) {
  useLook();
  return (
    <>
      {text.split(ROW).map((part, index) =>
        index % 2 ? (
          <span key={index} class="cc-inline">
            <CardRow row={notation(part)} />
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}

export const spoken = (text: string): string =>
  text.replace(new RegExp(ROW, "g"), (glyphs) => rowName(notation(glyphs)));
