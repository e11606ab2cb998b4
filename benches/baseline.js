// The class `Reversi` of an earlier build, if FLIPFIELD_BASELINE names that build's dist/index.js.

import { pathToFileURL } from "node:url";

const path = process.env.FLIPFIELD_BASELINE;

/** @type {typeof import("flipfield").Reversi | undefined} */
export const baseline = path ? (await import(pathToFileURL(path).href)).Reversi : undefined;
