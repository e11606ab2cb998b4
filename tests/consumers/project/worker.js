import { Reversi } from "flipfield/reversi";
import { Engine } from "flipfield/worker";

async function answer() {
  const engine = new Engine({ workers: 2 });
  const [move] = await engine.evaluate(new Reversi({ board: "XO." }));
  // This needs a wasm that this thread lacks.
  const { safe } = await engine.analyze("1E1E", { mines: 1 });
  let entries = 0;
  for await (const _ of engine.review(Reversi.load("f5d6c3d3"), { level: 2 })) entries++;
  globalThis.answer = `${move.cell} ${safe} ${entries}`;
}

answer();
