// Finds Chromium or Chrome with its driver, and Firefox, and sees to those that are missing.
// This needs the npm development packages, so import it after build.js has run.

import { getChromePath } from "chrome-launcher";
import { chromium } from "playwright-core";
import which from "which";
import { download, downloaded, unpacked, unpackFromDebian } from "./fetch-browser.js";
import { fail, output, run, say } from "./run.js";

/** These keep the browser from calling home during tests. */
const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** @param {string} name */
const onPath = (name) => which.sync(name, { nothrow: true }) ?? undefined;

function findInstalledBrowser() {
  try {
    // Chromium comes first because a driver from the same distribution is sure to match it.
    return process.env.CHROME ?? onPath("chromium") ?? getChromePath();
  } catch {
    return undefined;
  }
}

const findBrowser = () =>
  findInstalledBrowser() ?? unpacked("chromium", "chromium") ?? downloaded("chrome", "stable");

export const findFirefox = () =>
  process.env.FIREFOX ??
  onPath("firefox") ??
  onPath("firefox-esr") ??
  unpacked("firefox", "firefox-esr");

export const launch = () => chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });

/** @param {string} folder A profile, for settings that only its files can hold. */
export const launchWithProfile = (folder) =>
  chromium.launchPersistentContext(folder, { executablePath: findBrowser(), args: QUIET_FLAGS });

/**
 * Installs packages for the whole machine if it is ours to change, and otherwise unpacks them.
 * @param {string} name
 * @param {string[]} packages
 * @param {string} fix
 */
function getFromDebian(name, packages, fix) {
  const isAsked = process.env.CI || process.env.FLIPFIELD_APT;
  if (isAsked && process.getuid?.() === 0 && onPath("apt-get")) {
    say(`installing ${packages.join(" and ")}`);
    const options = { minutes: 15, fix, env: { DEBIAN_FRONTEND: "noninteractive" } };
    run("apt-get", ["update", "-qq"], options);
    run("apt-get", ["install", "-y", "-qq", ...packages], options);
  } else {
    say(`${name} is not installed. To install it for the whole machine, run:\n  ${fix}`);
    unpackFromDebian(name, packages);
  }
}

export function ensureBrowser() {
  const fix =
    "sudo apt-get install chromium chromium-driver   # or set CHROME to the browser's path";
  if (!findBrowser()) getFromDebian("chromium", ["chromium", "chromium-driver"], fix);
  if (!findBrowser()) download("chrome", "stable");
  return findBrowser() ?? fail("the tests need Chromium or Chrome", fix);
}

export function ensureFirefox() {
  const fix = "sudo apt-get install firefox-esr   # or set FIREFOX to the browser's path";
  if (!findFirefox()) getFromDebian("firefox", ["firefox-esr"], fix);
  if (!findFirefox()) fail("these tests need Firefox", fix);
}

/**
 * The driver for a browser, and the capabilities that tell it which browser to start.
 * @param {string} browser
 */
export async function ensureWebDriver(browser) {
  // A snap runs only under the driver inside it, which must be left to find the browser itself.
  const inSnap = browser.startsWith("/snap/") ? onPath("chromium.chromedriver") : undefined;
  const driver = inSnap && !process.env.CHROMEDRIVER ? inSnap : await matchingDriver();
  const binary = driver === inSnap ? undefined : browser;
  return { driver, capabilities: { "goog:chromeOptions": { binary, args: QUIET_FLAGS } } };
}

/** ChromeDriver drives only a browser of its own major version. */
async function matchingDriver() {
  // A running browser knows its version everywhere; on Windows, `--version` prints nothing.
  const running = await launch();
  const [major] = running.version().split(".");
  await running.close();
  /** @param {string | undefined} driver */
  const matches = (driver) => driver && output(driver, ["--version"])?.includes(` ${major}.`);
  const fix = `export CHROMEDRIVER=/path/to/chromedriver   # version ${major}, as the browser is`;

  const chosen = process.env.CHROMEDRIVER;
  if (chosen) return matches(chosen) ? chosen : fail(`${chosen} is no ChromeDriver ${major}`, fix);

  const name = `chromedriver-${major}`;
  const find = () =>
    [
      onPath("chromedriver"),
      unpacked("chromium", "chromedriver"),
      unpacked(name, "chromedriver"),
      downloaded("chromedriver", major),
    ].find(matches);
  if (!find()) {
    say(`no ChromeDriver here has the browser's version, which is ${major}`);
    const debianVersion = output("dpkg-query", ["--show", "chromium"])?.split("\t")[1];
    if (debianVersion) unpackFromDebian(name, [`chromium-driver=${debianVersion}`]);
  }
  if (!find()) download("chromedriver", major);
  return find() ?? fail(`ChromeDriver ${major} could not be fetched`, fix);
}
