// Imports an export, and keeps the player told of how far it has come.

import { computed, signal } from "@preact/signals";
import { detect } from "flipfield/slim";
import { attempt } from "../store/attempt";
import { sharedItems } from "../store/items";
import type { Library } from "../store/library";
import { checksum } from "../store/links";
import { type Imported, importLibrary } from "../store/transfer";
import { notice } from "../ui/notices";
import { TROUBLES } from "../ui/Trouble";
import { counted, joined } from "../ui/words";

const EXPORT_START = /^\s*\{\s*"(flipfield|games)"\s*:/;
/** An item for each file is stored while its import runs, and so outlives a tab that closes part-way. */
const NOTE = "import.";

/** The import that this tab is running. */
export const importing = signal<Imported | undefined>(undefined);

/** The note of the last import of which this tab has said that it stopped. */
const reported = signal("");

/** Those that have not come to their end, in any tab. */
export const unfinishedImports = computed(() => {
  sharedItems.changes.value;
  return sharedItems.names(NOTE).flatMap((name) => {
    const sofar = sharedItems.read<Pick<Imported, "total" | "missing">>(name);
    return sofar && name !== reported.value ? { name, ...sofar } : [];
  });
});

export const forgetImport = (name: string): void => sharedItems.remove(name);

/** In the Library, any JSON that is no board was meant as an export. */
export function isLibraryFile(text: string, view: string): boolean {
  if (EXPORT_START.test(text)) return true;
  if (view !== "library") return false;
  const isJson = /^\s*\{\s*"/.test(text) || attempt(() => JSON.parse(text)) !== undefined;
  return isJson && !attempt(() => detect(text));
}

function reportOf({ added, updated, known, missing, cause }: Imported): string {
  return joined([
    `Imported ${counted(added, "new game")}${updated ? `, and later moves in ${counted(updated, "game")}` : ""}.`,
    known && `${counted(known, "game was", "games were")} here already.`,
    cause &&
      `${counted(missing, "game")} could not be stored. ${TROUBLES[cause].join(" ")} Then import the file again.`,
  ]);
}

/** Adds an export to the library, and says what was stored. Rejects if the file is refused. */
export async function importFile(library: Library, text: string): Promise<string> {
  if (importing.peek()) throw new RangeError("another file is still being imported");
  const name = NOTE + checksum([text]);
  notice.value = "";
  try {
    const imported = await importLibrary(library, text, (sofar) => {
      importing.value = sofar;
      sharedItems.write(name, { total: sofar.total, missing: sofar.missing });
    });
    // A tab that is closing loses its connection too, and nobody then reads the report.
    if (imported.cause) reported.value = name;
    else forgetImport(name);
    return reportOf(imported);
  } finally {
    importing.value = undefined;
  }
}
