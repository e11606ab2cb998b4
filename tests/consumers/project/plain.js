import { bestFlip, updateBoard } from "./node_modules/flipfield/dist/index.js";

globalThis.answer = `${bestFlip([".X.", ".O.", "XO."])} ${updateBoard(["EEM"], [0, 0])}`;
if (!globalThis.document) postMessage(globalThis.answer);
