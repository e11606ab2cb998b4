import { bestFlip, updateBoard } from "flipfield";

globalThis.answer = `${bestFlip([".X.", ".O.", "XO."])} ${updateBoard(["EEM"], [0, 0])}`;
