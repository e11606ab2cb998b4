// Phrases that the models share.

/** @param {number} count @param {string} noun @param {string} [plural] */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${count} ${count === 1 ? noun : plural}`;

/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

export const COLOURS = { X: "Black", O: "White" };
