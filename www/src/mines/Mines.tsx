import { signal } from "@preact/signals";
import type { View } from "flipfield/board";
import type { VNode } from "preact";
import { sharedItems } from "../store/items";
import type { Host, Screen } from "../ui/feature";
import { practiceParts } from "../ui/PracticeParts";
import { Stage, type StageParts } from "../ui/Stage";
import { Tools } from "../ui/Tools";
import { MinesSettings } from "./Choices";
import type { MinesGame } from "./format";
import { playParts } from "./PlayParts";
import { reviewParts } from "./ReviewParts";
import { MinesSession, newGame, settings } from "./session";

const PLACE = "mines.place";

const portrait = matchMedia("(orientation: portrait)");
const isPortrait = signal(portrait.matches);
portrait.onchange = () => {
  isPortrait.value = portrait.matches;
};

function partsOf(session: MinesSession): StageParts {
  const review = session.reviewer.review.value;
  if (!review) return playParts(session);
  const practice = session.reviewer.practice.value;
  return practice
    ? practiceParts(practice, () => session.reviewer.endPractice())
    : reviewParts(session, review);
}

/**
 * On an upright field, a column is a row of the screen. The words are turned as they are shown, since the
 * phone may have been turned since they were written.
 */
function stoodOnEnd({ scene, news = {}, ...parts }: StageParts): StageParts {
  const turned = (words?: string): string | undefined =>
    words?.replace(/row (\d+), column (\d+)/g, "row $2, column $1");
  return {
    ...parts,
    scene: { ...scene, headline: turned(scene.headline), detail: turned(scene.detail) },
    news: { ...news, message: turned(news.message), narration: turned(news.narration) },
  };
}

/** The zoom and the place that the player last had on a board of this size. */
function storedView(size: string): View | undefined {
  const place = sharedItems.read<Partial<View> & { size?: string }>(PLACE);
  if (place?.size !== size) return undefined;
  const [row, col] = [0, 1].map((axis) => Number(place.centre?.[axis]) || 0);
  return { centre: [row, col], cellSize: Number(place.cellSize) || null };
}

function Mines({ session }: { session: MinesSession }): VNode {
  const { rows, cols } = session.game.engine;
  const size = `${rows}x${cols}`;
  const isUpright = isPortrait.value && cols > rows && rows > 9;
  const parts = partsOf(session);
  return (
    <Stage
      kind="minesweeper"
      upright={isUpright}
      isWide={cols > 16 && cols > 1.4 * rows}
      longPress={settings.value.longPress}
      firstView={storedView(size)}
      onViewChange={(view) => sharedItems.write(PLACE, { size, ...view })}
      {...(isUpright ? stoodOnEnd(parts) : parts)}
      tools={
        <Tools host={session.host} spot={session.reviewer.review.value?.spot.value}>
          <li>
            Open every cell that has no mine. A number counts the mines in the eight cells around
            it.
          </li>
          <li>A right click or a long press flags a mine. While Flag is on, any click does.</li>
          <li>
            Click a number that has all its flags to open its other neighbours. The middle button
            does the same, as do left and right together. So you can flag, slide to a number with
            the right button still down, and click.
          </li>
          <li>
            A hint, the risks, undoing an opened cell or playing a board again rules out a best
            time.
          </li>
          <li>
            In a review, the slider marks each forced guess, and in red each mistake. 3BV is the
            fewest plain clicks that win, and efficiency is 3BV for each click made.
          </li>
          <li class="keys">
            Arrow keys move on the board, Enter or Space opens, F flags, + and − zoom, and N starts
            a new game. In a review, ← and → step through the game, and with Shift they move on the
            board.
          </li>
        </Tools>
      }
    />
  );
}

export { newGame };

export function open(host: Host<MinesGame>): Screen {
  const session = new MinesSession(host);
  return { view: <Mines session={session} />, settings: <MinesSettings /> };
}
