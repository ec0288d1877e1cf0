import { useState } from "preact/hooks";
import { FullScreenPage } from "../../app/FullScreenPage";
import { Loading } from "../../app/Page";
import { navigate } from "../../app/router";
import { Board } from "../../games/chickens/board/Board";
import { useDraft } from "../../games/chickens/board/draft";
import { Keypad } from "../../games/chickens/board/Keypad";
import { describeBoard } from "../../games/chickens/choice";
import { Layout } from "../../games/chickens/Layout";
import { BoardOptions } from "../../games/chickens/MatchOptions";
import { PUBLISHED, sizeOf } from "../../games/chickens/size";
import { useFacts } from "../../players";
import { LOCALE, t } from "../../text";
import { Button, Link, Sheet } from "../../ui";
import type { BoardSize } from "../../wire";
import { makeChallenge } from "./challenges";
import "./daily.css";

interface Made {
  id: string;
  board: BoardSize;
  at: number;
}

const MOST_LISTED = 100;

export function NewChallengePage() {
  const made = useFacts("challenge")?.flatMap(({ challenge, board, at }): Made[] =>
    board ? [{ id: challenge, board: sizeOf(board), at: 1000 * (at ?? 0) }] : [],
  );
  if (!made) return <Loading />;
  return <NewChallenge made={made.sort((a, b) => b.at - a.at).slice(0, MOST_LISTED)} />;
}

function NewChallenge({ made }: { made: Made[] }) {
  const [board, setBoard] = useState(made[0]?.board ?? PUBLISHED);
  const [sheet, setSheet] = useState<"board" | "list" | null>(null);
  const draft = useDraft(null, board);
  const close = () => setSheet(null);

  async function hide(row: string) {
    navigate(`/c/${(await makeChallenge(row, board)).id}`);
  }

  return (
    <FullScreenPage
      title={t("challenge-new")}
      actions={
        made.length > 0 && (
          <Button
            tone="quiet"
            icon="log"
            label={t("challenge-list")}
            onClick={() => setSheet("list")}
          />
        )
      }
    >
      <Layout
        head={
          <Button tone="quiet" icon="settings" onClick={() => setSheet("board")}>
            {describeBoard(board)}
          </Button>
        }
        board={
          <Board size={board} hidden={null} rows={[]} draft={draft} draftIn="barn">
            <Button icon="dice" onClick={() => draft.fillAtRandom()}>
              {t("board-pick-for-me")}
            </Button>
          </Board>
        }
        prompt={t("challenge-prompt")}
        now
      >
        <Keypad draft={draft} action={t("challenge-hide")} made={[]} onSend={hide} />
      </Layout>
      {sheet === "board" && (
        <Sheet title={t("challenge-board")} onClose={close}>
          <BoardOptions
            size={board}
            onChange={(changes) => setBoard(sizeOf({ ...board, ...changes }))}
          />
          <Button tone="gold" onClick={close}>
            {t("challenge-board-done")}
          </Button>
        </Sheet>
      )}
      {sheet === "list" && (
        <Sheet title={t("challenge-list")} onClose={close}>
          <MadeList made={made} />
        </Sheet>
      )}
    </FullScreenPage>
  );
}

function MadeList({ made }: { made: Made[] }) {
  return (
    <ul class="challenge-made">
      {made.map(({ id, board, at }) => (
        <li key={id}>
          <Link href={`/c/${id}`}>
            {new Date(at).toLocaleString(LOCALE, { dateStyle: "long", timeStyle: "short" })}
            <span class="soft">{describeBoard(board)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
