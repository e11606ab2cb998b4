// Puts a browser or its driver in the tool cache. This needs no root and installs nothing on the
// machine. Each program gets a launcher in a `bin` folder, as the other tools have.

import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { attempt, say } from "./run.js";
import { cache } from "./toolchain.js";

/** Where each program lies in its Debian package. */
const DEBIAN_PATHS = {
  chromium: "usr/lib/chromium/chromium",
  chromedriver: "usr/bin/chromedriver",
  "firefox-esr": "usr/lib/firefox-esr/firefox-esr",
};

/** @type {(folder: string, name: RegExp) => string[]} */
const filesIn = (folder, name) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [])
    .filter((path) => name.test(basename(path)))
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile());

/**
 * Unpacks Debian's packages, with the libraries that this machine lacks, into the folder `name` of
 * the cache. apt only downloads them, and keeps its lists in that folder too.
 * @param {string} name
 * @param {string[]} packages
 */
export function unpackFromDebian(name, packages) {
  if (!existsSync("/etc/debian_version")) return;
  const folder = join(cache, name);
  const downloads = join(folder, "downloads");
  const tree = join(folder, "root");
  say(`unpacking ${packages.join(" and ")} into ${folder}`);
  for (const part of ["lists", "archives"]) {
    mkdirSync(join(downloads, part, "partial"), { recursive: true });
  }
  const settings = [`Dir::State::Lists=${downloads}/lists`, `Dir::Cache=${downloads}`];
  const flags = ["-qq", ...[...settings, "Debug::NoLocking=1"].flatMap((each) => ["-o", each])];
  /** @param {string[]} args */
  const apt = (...args) => attempt("apt-get", [...flags, ...args], { minutes: 15 });
  const isUnpacked =
    apt("update") &&
    apt("install", "--download-only", "--reinstall", "--no-install-recommends", ...packages) &&
    filesIn(downloads, /\.deb$/).every((file) => attempt("dpkg-deb", ["--extract", file, tree]));
  rmSync(downloads, { recursive: true });
  if (isUnpacked) writeLaunchers(folder, tree);
}

/**
 * @param {string} folder
 * @param {string} tree The unpacked files, laid out as from `/`.
 */
function writeLaunchers(folder, tree) {
  const libraries = [join(tree, "usr/lib"), join(tree, "lib")].flatMap((parent) =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((name) => name.includes("-linux-"))
      .flatMap((name) => [join(parent, name), join(parent, name, "pulseaudio")]),
  );
  const fonts = join(folder, "fonts.conf");
  const fontFolders = `<dir>/usr/share/fonts</dir><dir>${tree}/usr/share/fonts</dir>`;
  const fontRules = `<include ignore_missing="yes">/etc/fonts/conf.d</include>`;
  const fontCache = `<cachedir>${folder}/font-cache</cachedir>`;
  writeFileSync(fonts, `<fontconfig>${fontFolders}${fontRules}${fontCache}</fontconfig>\n`);
  const variables = `LD_LIBRARY_PATH="${libraries.join(":")}" FONTCONFIG_FILE="${fonts}"`;
  // The driver would start this script, which looks for the browser under /usr.
  rmSync(join(tree, "usr/bin/chromium"), { force: true });
  mkdirSync(join(folder, "bin"), { recursive: true });
  for (const [name, path] of Object.entries(DEBIAN_PATHS)) {
    if (!existsSync(join(tree, path))) continue;
    const script = `#!/bin/sh\n${variables} exec "${join(tree, path)}" "$@"\n`;
    writeFileSync(join(folder, "bin", name), script, { mode: 0o755 });
  }
}

/**
 * The launcher of a program that `unpackFromDebian` has unpacked, if it has.
 * @param {string} name
 * @param {keyof typeof DEBIAN_PATHS} program
 */
export const unpacked = (name, program) => [join(cache, name, "bin", program)].find(existsSync);

/**
 * Downloads Chrome for Testing or its driver, from their makers.
 * @param {"chrome" | "chromedriver"} program
 * @param {string} version
 */
export function download(program, version) {
  const folder = join(cache, `${program}-${version}`);
  say(`fetching ${program} ${version} into ${folder}`);
  mkdirSync(folder, { recursive: true });
  const args = ["--yes", "@puppeteer/browsers@2", "install", `${program}@${version}`];
  attempt("npx", args, { cwd: folder, minutes: 10 });
}

/**
 * The path of a program that `download` has fetched, if it has.
 * @param {"chrome" | "chromedriver"} program
 * @param {string} version
 * @returns {string | undefined}
 */
export const downloaded = (program, version) =>
  filesIn(
    join(cache, `${program}-${version}`),
    /^(chrome(driver)?(\.exe)?|Google Chrome for Testing)$/,
  )[0];
