// Imports an export, and keeps the player told of how far it has come.

import { computed, signal } from "@preact/signals";
import { detect } from "flipfield/slim";
import { attempt } from "../store/attempt";
import { sharedItems } from "../store/items";
import type { Library } from "../store/library";
import { type Imported, importLibrary } from "../store/transfer";
import { TROUBLES } from "../ui/Trouble";
import { counted, joined } from "../ui/words";

const EXPORT_START = /^\s*\{\s*"(flipfield|games)"\s*:/;
/** It is stored while an import runs, and so outlives a tab that closes part-way. */
const NOTE = "import";

/** The import that this tab is running. */
export const importing = signal<Imported | undefined>(undefined);

/** One that has not come to its end, in any tab. */
export const unfinishedImport = computed(() => {
  sharedItems.changes.value;
  return sharedItems.read<Pick<Imported, "total" | "missing">>(NOTE);
});

export const forgetUnfinishedImport = (): void => sharedItems.remove(NOTE);

/** In the Library, any JSON that is no board was meant as an export. */
export const isLibraryFile = (text: string, view: string): boolean =>
  EXPORT_START.test(text) ||
  (view === "library" && Boolean(attempt(() => JSON.parse(text))) && !attempt(() => detect(text)));

function reportOf({ added, updated, missing, cause }: Imported): string {
  return joined([
    `Imported ${counted(added, "new game")}${updated ? `, and later moves in ${counted(updated, "game")}` : ""}.`,
    cause &&
      `${counted(missing, "game")} could not be stored. ${TROUBLES[cause].join(" ")} Then import the file again.`,
  ]);
}

/** Adds an export to the library, and says what was stored. Rejects if the file is refused. */
export async function importFile(library: Library, text: string): Promise<string> {
  if (importing.peek()) throw new RangeError("another file is still being imported");
  try {
    const imported = await importLibrary(library, text, (sofar) => {
      importing.value = sofar;
      sharedItems.write(NOTE, { total: sofar.total, missing: sofar.missing });
    });
    forgetUnfinishedImport();
    return reportOf(imported);
  } finally {
    importing.value = undefined;
  }
}
