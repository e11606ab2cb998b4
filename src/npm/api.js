// What both entries export.

export {
  bestFlip,
  bestMove,
  flipCounts,
  playMove,
  revealWaves,
  updateBoard,
} from "flipfield-bindings";
