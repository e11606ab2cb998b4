// Finds Chromium or Chrome and its driver. Only installing the browser itself needs root.

import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, output, run, say } from "./run.js";
import { cache } from "./toolchain.js";

/** These keep the browser from calling home during tests. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((at) => join(at, name + suffix))).find(existsSync);
}

export function findBrowser() {
  const usualPlaces = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    join(process.env.PROGRAMFILES ?? "/", "Google/Chrome/Application/chrome.exe"),
  ];
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return process.env.CHROME ?? onPath(...names) ?? usualPlaces.find(existsSync);
}

export function ensureBrowser() {
  const fix =
    "sudo apt-get install chromium chromium-driver   # or set CHROME to the browser's path";
  if (!findBrowser() && process.getuid?.() === 0 && onPath("apt-get")) {
    say("installing Chromium");
    const options = { minutes: 15, fix, env: { DEBIAN_FRONTEND: "noninteractive" } };
    run("apt-get", ["update", "-qq"], options);
    run("apt-get", ["install", "-y", "-qq", "chromium", "chromium-driver"], options);
  }
  return findBrowser() ?? fail("the tests need Chromium or Chrome", fix);
}

/** @param {string} browser */
export function ensureDriver(browser) {
  const installed = process.env.CHROMEDRIVER ?? onPath("chromedriver");
  if (installed) return installed;
  const version = output(browser, ["--version"])?.match(/\d+\.\d+\.\d+/)?.[0] ?? "stable";
  const folder = join(cache, `chromedriver-${version}`);
  mkdirSync(folder, { recursive: true });
  const find = (/** @type {RegExp} */ pattern) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && pattern.test(entry.name))
      .map((entry) => join(entry.parentPath, entry.name))[0];
  const driver = /^chromedriver(\.exe)?$/;
  if (find(driver)) return find(driver);

  say(`fetching ChromeDriver ${version} into ${folder}`);
  const fix = "export CHROMEDRIVER=/path/to/chromedriver   # one that matches the browser";
  const options = { cwd: folder, minutes: 5, fix };
  const debianVersion = output("dpkg-query", ["--show", "chromium"])?.split("\t")[1];
  if (debianVersion) {
    run("apt-get", ["download", `chromium-driver=${debianVersion}`], options);
    run("dpkg-deb", ["--extract", find(/\.deb$/), "."], options);
  } else {
    run("npx", ["--yes", "@puppeteer/browsers", "install", `chromedriver@${version}`], options);
  }
  return find(driver) ?? fail("the download held no ChromeDriver", fix);
}
