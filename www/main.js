// Starts the engine, then the views.

import { init } from "./pkg/slim.js";
import { useModule } from "./shell/jobs.js";
import { startRouter } from "./shell/router.js";
import { say } from "./shell/ui.js";
import { flip } from "./views/flip.js";
import { mines } from "./views/mines.js";
import { playground } from "./views/playground.js";
import { reversi } from "./views/reversi.js";

/** Resolves to what went wrong, if anything did. */
async function startEngine() {
  const unsupported =
    "Flipfield needs WebAssembly with SIMD, which this browser lacks or has turned off.";
  if (typeof WebAssembly !== "object") return unsupported;
  const response = await fetch("pkg/flipfield.wasm").catch(() => undefined);
  if (!response?.ok) return "The engine did not download. Reload to try again.";
  try {
    const module = await WebAssembly.compile(await response.arrayBuffer());
    useModule(module);
    return await init(module);
  } catch {
    return unsupported;
  }
}

const problem = await startEngine();
if (problem) say(problem);
else {
  document.querySelector("footer")?.removeAttribute("hidden");
  startRouter({ flip, reversi, mines, playground });
}
