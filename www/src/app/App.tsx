// The frame around every view.

import type { VNode } from "preact";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Fields";
import { Notices } from "./Notices";
import type { Router } from "./router";
import { look, THEMES } from "./theme";
import { TITLES } from "./views";

const SLIDERS = (
  <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
    <path
      d="M2 5h16M2 10h16M2 15h16M7 2.5v5M13 7.5v5M6 12.5v5"
      stroke="currentColor"
      stroke-width="1.8"
      stroke-linecap="round"
    />
  </svg>
);

/** There is no router if the engine did not start. */
export function App({ router }: { router?: Router }): VNode {
  const screen = router?.screen.value;
  return (
    <>
      <header>
        <h1>
          <a href="#home" aria-label="Flipfield">
            <img src="icon.svg" alt="" width="26" height="26" />
            <span>Flipfield</span>
          </a>
        </h1>
        <nav aria-label="Views">
          {Object.keys(TITLES)
            .slice(1)
            .map((name) => (
              <a
                key={name}
                href={`#${name}`}
                aria-current={name === screen?.name ? "page" : undefined}
              >
                {TITLES[name]}
              </a>
            ))}
        </nav>
        <Dialog title="Settings" label="Settings" face={SLIDERS}>
          {screen?.settings}
          <Select
            label="Theme"
            value={look.value.theme}
            choices={THEMES}
            onChange={(theme) => look.change({ theme })}
          />
        </Dialog>
      </header>
      <main>
        <Notices library={router?.library} />
        <div id="view">{screen?.view}</div>
      </main>
    </>
  );
}
