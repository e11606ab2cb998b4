// Starts the engine, the library and the views.

import { init } from "flipfield/slim";
import { Engine } from "flipfield/worker";
import { render } from "preact";
import { App } from "./app/App";
import { listenForText } from "./app/bring";
import { Router } from "./app/router";
import { openLibrary } from "./app/storage";
import { followTheme } from "./app/theme";
import { watchForReleases } from "./app/updates";
import { notice } from "./ui/notices";
import { ignoreSecondClicks } from "./ui/second-click";

/** Resolves to what went wrong, if anything. */
async function startEngine(): Promise<string> {
  const response = await fetch("pkg/flipfield.wasm").catch(() => undefined);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) return "The engine did not download. Reload to try again.";
  try {
    await init(bytes);
    return "";
  } catch {
    return "Flipfield needs WebAssembly with SIMD, which this browser lacks or has turned off.";
  }
}

const root = document.getElementById("app") as HTMLElement;
document.getElementById("not-started")?.remove();
followTheme();
watchForReleases();
render(<App />, root);
notice.value = await startEngine();
if (!notice.value) {
  const router = new Router(await openLibrary(), new Engine());
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => router.route());
  listenForText(router);
  ignoreSecondClicks();
  await router.route();
  render(<App router={router} />, root);
}
