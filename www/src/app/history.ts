// The tab's history entries. Each holds the key of its `Place`, and the text of a visit.

import { newId } from "../store/entry";
import type { Source } from "../store/format";
import { Place, type Spot, THE_END, writeSpot } from "../store/place";

export type How = "pushState" | "replaceState";

/** Browsers limit how often an address may change, so it follows the place after this long. */
const ADDRESS_LAG_MS = 400;

/** The address with the place in a review that it is to name. */
function withSpot(address: string, spot: Spot): string {
  const [view, text] = address.split(/\?(.*)/s);
  const query = new URLSearchParams(text);
  if (spot.at === undefined && !query.has("at")) return address;
  const sum = query.get("sum");
  query.delete("sum");
  writeSpot(query, spot);
  // It stays last, as in a link.
  if (sum !== null) query.set("sum", sum);
  return `${view}?${query}`;
}

/** The entry on show. */
export class Entries {
  place = new Place("");
  #timer?: ReturnType<typeof setTimeout>;

  get source(): Source | undefined {
    const { key: _, ...source } = history.state ?? {};
    return source.text === undefined ? undefined : source;
  }

  #takeUp(place: Place): void {
    this.place = place;
    place.onMove = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        const address = withSpot(location.hash, place.spot);
        if (history.state?.key === place.key && address !== location.hash)
          history.replaceState(history.state, "", address);
      }, ADDRESS_LAG_MS);
    };
  }

  /** Makes an entry, with a fresh place. A visit from a text opens in its review. */
  add(how: How, address: string, source?: Source, spot: Spot = {}): void {
    const key = newId();
    try {
      history[how]({ ...source, key }, "", address);
    } catch {
      // Too large for the browser's history, so it lasts until a reload.
      history[how]({ key }, "", address);
    }
    this.#takeUp(new Place(key, { ...spot, at: spot.at ?? (source && THE_END) }));
    if (how === "pushState") scrollTo(0, 0);
  }

  /** Another entry for the same address. A visit that the history could not hold keeps its one. */
  stepIn(spot: Spot): Place {
    if (location.hash.includes("?visit=") && !this.source) this.place.move(spot);
    else
      this.add("pushState", withSpot(location.hash, spot), this.source, {
        ...spot,
        isStepIn: true,
      });
    return this.place;
  }

  /** Takes up the entry that the browser has gone to. `spot` is where its address says to start. */
  arrive(address: string, spot?: Spot): void {
    const key: string | undefined = history.state?.key;
    // The same entry again means that its address was entered again.
    if (key && key !== this.place.key) this.#takeUp(new Place(key, spot));
    else this.add("replaceState", address, this.source, spot);
    scrollTo(0, 0);
  }

  /** The place stays. */
  rename(address: string): void {
    const named = withSpot(address, this.place.spot);
    if (location.hash !== named) history.replaceState({ key: this.place.key }, "", named);
  }
}
