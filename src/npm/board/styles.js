// The element's shadow tree, its style sheet and its colours.

/** Each is the custom property `--flipfield-<name>`, with its default for light and for dark. */
const COLOURS = {
  ink: ["#1f2725", "#e9ece8"],
  paper: ["#f7f5f0", "#141918"],
  coordinates: ["#56615d", "#a3afaa"],
  danger: ["#b3261e", "#ff8f85"],
  marker: ["#f0a32f", "#f0a32f"],
  lit: ["#ffffff59", "#ffffff2b"],
  pressed: ["#00000040", "#00000040"],
  felt: ["#3a7660", "#316552"],
  "felt-line": ["#2d5f4d", "#254d3f"],
  "felt-ink": ["#f2fbf6", "#f2fbf6"],
  "felt-dot": ["#a9d8c3", "#a9d8c3"],
  black: ["#171b1d", "#171b1d"],
  "black-rim": ["#0b0d0e", "#0b0d0e"],
  white: ["#f8f6ef", "#f8f6ef"],
  "white-rim": ["#cfcbbd", "#cfcbbd"],
  hidden: ["#a9c2b7", "#40594f"],
  open: ["#ebe8df", "#1d2422"],
  risk: ["#f0b5a0", "#7a3b33"],
  "number-1": ["#1c56b8", "#86b4ff"],
  "number-2": ["#1d6b34", "#82d69a"],
  "number-3": ["#b3261e", "#ff8f85"],
  "number-4": ["#5a36a8", "#c3a8ff"],
  "number-5": ["#8a4510", "#f0b070"],
  "number-6": ["#0a6870", "#6fd3dc"],
  "number-7": ["#1f2725", "#e9ece8"],
  "number-8": ["#56615d", "#a3afaa"],
};

/** @typedef {keyof typeof COLOURS} Colour */

const LAYOUT = `
:host { display: flex; flex-direction: column; min-width: 0; }
:host([hidden]), [hidden] { display: none !important; }
#stage { position: relative; flex: auto; min-height: 0; overflow: hidden; }
#stage:has(:focus-visible) { outline: 2px solid; outline-offset: 2px; }
#frame {
  position: absolute; inset: 0; display: flex; overflow: auto; outline: 0; direction: ltr;
  scrollbar-width: thin; touch-action: manipulation; -webkit-user-select: none; user-select: none;
  -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent;
}
#spacer { position: relative; flex: none; margin: auto; }
#spacer div { position: absolute; top: 0; left: 0; }
#spacer #right { left: 100%; }
#spacer #bottom { top: 100%; }
canvas { position: sticky; top: 0; left: 0; display: block; }
:host(:not([readonly])) canvas { cursor: pointer; }
#zoom { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px; }
button {
  min-width: 44px; min-height: 44px; border: 0; background: none; color: inherit; font: inherit;
  cursor: pointer; touch-action: manipulation;
}
#zoomIn, #zoomOut { font-size: 1.4em; }
#zoomWhole { font-size: 0.9em; text-decoration: underline; text-underline-offset: 0.2em; }
[aria-disabled="true"] { opacity: 0.45; }
#voice { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
#voice, i { top: 0; left: 0; }
i { position: absolute; transition: color 1ms; forced-color-adjust: none; }`;

/** A board may be moved to a frame or a window other than the one that defined it. @param {Element} element */
export const windowOf = (element) => element.ownerDocument.defaultView ?? window;

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

function styleRules() {
  const followsScheme = CSS.supports("color", "light-dark(red, red)");
  const colours = Object.entries(COLOURS).map(([name, [light, dark]]) => {
    const fallback = followsScheme ? `light-dark(${light}, ${dark})` : light;
    return `.${name} { color: var(--flipfield-${name}, ${fallback}); }`;
  });
  return LAYOUT + colours.join("");
}

/**
 * A strict Content Security Policy allows a constructed sheet. It belongs to one document, whose
 * boards share it.
 * @param {ShadowRoot} shadow
 */
export function adoptStyles(shadow) {
  const page = shadow.ownerDocument;
  if (!page.defaultView) return;
  let sheet = sheets.get(page);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(styleRules());
    sheets.set(page, sheet);
  }
  shadow.adoptedStyleSheets = [sheet];
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Node[]} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * The stage is the room that the board has, and the sizer asks for the room that it would like.
 * The canvas is only as large as the frame, and sticks to it while the spacer scrolls underneath,
 * so a redraw costs the same on any size of board.
 * @param {HTMLElement} host
 */
export function buildShadow(host) {
  const canvas = make("canvas", {});
  // Where these three points land in the window tells how the page has transformed the board.
  const corners = ["origin", "right", "bottom"].map((id) => make("div", { id }));
  const spacer = make("div", { id: "spacer" }, canvas, ...corners);
  const frame = make("div", { id: "frame", tabIndex: 0 }, spacer);
  // This role makes screen readers pass the arrow keys on.
  frame.setAttribute("role", "application");
  const sizer = make("div", {});
  const voice = make("div", { id: "voice" });
  voice.setAttribute("aria-live", "polite");
  // A canvas cannot read `light-dark()` or `currentColor`, so an empty element resolves each
  // colour. Its transition tells the board when the theme changes.
  const swatches = Object.fromEntries(
    Object.keys(COLOURS).map((name) => [name, make("i", { className: name })]),
  );
  const stage = make("div", { id: "stage" }, sizer, frame, voice, ...Object.values(swatches));
  const buttons = {
    zoomOut: make("button", { id: "zoomOut", textContent: "−" }),
    zoomWhole: make("button", { id: "zoomWhole" }),
    zoomIn: make("button", { id: "zoomIn", textContent: "+" }),
  };
  const zoom = make("div", { id: "zoom", hidden: true }, ...Object.values(buttons));
  const shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
  adoptStyles(shadow);
  shadow.append(stage, zoom);
  return { shadow, stage, sizer, frame, spacer, corners, canvas, voice, swatches, zoom, buttons };
}

/** @typedef {ReturnType<typeof buildShadow>} Parts */
