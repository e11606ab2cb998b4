import url from "flipfield/flipfield.wasm?url";
import { bestFlip, init, updateBoard } from "flipfield/slim";

init(url).then(() => {
  globalThis.answer = `${bestFlip([".X.", ".O.", "XO."])} ${updateBoard(["EEM"], [0, 0])}`;
});
