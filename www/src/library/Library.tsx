import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Ending } from "../store/entry";
import { causeOf } from "../store/failure";
import { exportLibrary } from "../store/transfer";
import { Board } from "../ui/Board";
import { Button } from "../ui/Button";
import { Input, Select } from "../ui/Fields";
import { FileButton } from "../ui/FileButton";
import type { Page, Screen } from "../ui/feature";
import { bringOrSay, notice } from "../ui/notices";
import { TROUBLES, Unread } from "../ui/Trouble";
import { counted, joined } from "../ui/words";
import { importing } from "./import";
import { type Found, Listing, type Row } from "./listing";

const PICTURE_PIXELS = 60;
/** As in library.css. Below it the list has the whole width, and the statistics stand folded above it. */
const WIDE = "(width >= 56rem)";
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const KINDS = {
  "": "Any",
  reversi: "Reversi",
  mines: "Minesweeper",
  flip: "Puzzles",
  playground: "Playground",
};
const ENDINGS: Record<Ending | "", string> = {
  "": "Any",
  won: "Won or solved",
  lost: "Lost",
  drawn: "Drawn",
  black: "Black beat a friend",
  white: "White beat a friend",
  unfinished: "Unfinished",
};

interface Props {
  listing: Listing;
}

function Game({ listing, row }: Props & { row: Row }): VNode {
  const { id, entry, about, isDeleted, isWaiting } = row;
  const {
    kind = "minesweeper",
    picture = [],
    title = "Damaged, or from a newer version",
  } = about ?? {};
  const cell = PICTURE_PIXELS / Math.max(picture.length, picture[0]?.length ?? 1);
  const item = useRef<HTMLLIElement>(null);
  const hadFocus = item.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) item.current?.querySelector("button")?.focus();
  }, [isDeleted]);
  return (
    <li class={isDeleted ? "deleted" : undefined} ref={item}>
      <div class="picture" inert style={{ "--flipfield-largest-cell": `${cell}px` }}>
        <Board kind={kind} coordinates="none" scene={{ board: picture }} />
      </div>
      {about && !isDeleted ? (
        <a href={`#${entry.view}?id=${id}`}>{title}</a>
      ) : (
        <strong>{title}</strong>
      )}
      <span class="note">
        {joined(
          [
            isDeleted ? "Deleted" : about?.outcome,
            isWaiting && "Not stored",
            entry.changed && DATES.format(entry.changed),
          ],
          " · ",
        )}
      </span>
      {isDeleted ? (
        <Button key="undo" isQuiet onClick={() => listing.restore(row)}>
          Undo
        </Button>
      ) : (
        <Button key="delete" isQuiet onClick={() => listing.delete(row)}>
          Delete
        </Button>
      )}
    </li>
  );
}

function SearchForm({ listing }: Props): VNode {
  const search = listing.search.value;
  return (
    <search class="fields">
      <Input
        type="search"
        label="Name"
        value={search.name}
        onChange={(name) => listing.narrow({ name })}
      />
      <Select<string>
        label="Kind"
        value={search.view}
        choices={KINDS}
        onChange={(view) => listing.narrow({ view })}
      />
      <Select<string>
        label="Result"
        value={search.ending}
        choices={ENDINGS}
        onChange={(ending) => listing.narrow({ ending })}
      />
      <Input
        type="date"
        label="From"
        value={search.from}
        onChange={(from) => listing.narrow({ from })}
      />
      <Input type="date" label="To" value={search.to} onChange={(to) => listing.narrow({ to })} />
    </search>
  );
}

function Statistics({ listing }: Props): VNode | null {
  const rows = listing.statistics.value;
  const isOpenAtFirst = useRef(matchMedia(WIDE).matches).current;
  if (rows.length === 0) return null;
  return (
    <details open={isOpenAtFirst}>
      <summary>Statistics</summary>
      <table id="statistics">
        <thead>
          <tr>
            {["Game", "Played", "Won", "Streak", "Best"].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...figures]) => (
            <tr key={name}>
              <th>{name}</th>
              {figures.map((figure) => (
                <td>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">Deleting a game leaves these as they are.</p>
    </details>
  );
}

async function download({ library }: Page): Promise<void> {
  try {
    const file = new Blob([await exportLibrary(library)], { type: "application/json" });
    Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(file),
      download: "flipfield.json",
    }).click();
  } catch (error) {
    notice.value = `Nothing was exported. ${TROUBLES[causeOf(error)].join(" ")}`;
  }
}

function Backups({ page }: { page: Page }): VNode {
  return (
    <>
      <div class="buttons">
        <Button isDisabled={Boolean(importing.value)} onClick={() => download(page)}>
          Export
        </Button>
        <FileButton onFile={(file) => bringOrSay(page, file)}>Import</FileButton>
      </div>
      <p class="note">
        {page.library.trouble.value === "denied"
          ? "This browser keeps nothing, so export your games before you leave."
          : "Games are kept in this browser alone, and Safari erases them after seven days without a visit. An export keeps them safe."}
      </p>
    </>
  );
}

function Games({ listing, found }: Props & { found: Found }): VNode {
  const isEmpty =
    !importing.value &&
    found.rows.length === 0 &&
    !Object.values(listing.search.value).some(Boolean);
  return (
    <>
      <SearchForm listing={listing} />
      <p id="status" role="status">
        {isEmpty ? "The games that you play are listed here." : counted(found.count, "game")}
      </p>
      <ul id="game-list">
        {found.rows.map((row) => (
          <Game key={row.id} listing={listing} row={row} />
        ))}
      </ul>
      {found.hasMore && <Button onClick={() => listing.showMore()}>Show more</Button>}
    </>
  );
}

function Library({ listing }: Props): VNode | null {
  const { page } = listing;
  const found = listing.found.value;
  useLayoutEffect(() => {
    if (!found) return undefined;
    scrollTo(0, page.place.spot.scrolled ?? 0);
    const note = (): void => page.place.move({ scrolled: scrollY });
    addEventListener("scroll", note, { signal: page.life });
    return undefined;
  }, [listing, !found]);
  const cause = listing.failure.value;
  if (!found && !cause) return null;
  return (
    <div class="library">
      <section class="records" aria-label="Backups and statistics">
        <Backups page={page} />
        <Statistics listing={listing} />
      </section>
      <section aria-label="Your games">
        {cause && <Unread what="Your games" cause={cause} onRetry={() => listing.read()} />}
        {found && !cause && <Games listing={listing} found={found} />}
      </section>
    </div>
  );
}

export const open = (page: Page): Screen => ({
  view: <Library listing={new Listing(page)} />,
});
