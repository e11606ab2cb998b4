// Running other programs from the project's root.

import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @typedef {object} RunOptions
 * @property {string} [cwd]
 * @property {Record<string, string>} [env] Added to this process's environment.
 * @property {number} [minutes] A time limit.
 * @property {string} [fix] What to tell the user to run if it fails.
 */

/** @param {string} command npm and npx are batch files on Windows, which only a shell runs. */
const needsShell = (command) => process.platform === "win32" && ["npm", "npx"].includes(command);

/**
 * @param {string} problem
 * @param {string} [fix]
 * @returns {never}
 */
export function fail(problem, fix) {
  console.error(`\nflipfield: ${problem}${fix ? `\nTo fix it, run:\n  ${fix}` : ""}`);
  process.exit(1);
}

/** @param {string} message Goes to stderr, since `npm pack --json` owns stdout during a build. */
export function say(message) {
  console.error(`flipfield: ${message}`);
}

/**
 * Runs a command in view, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function attempt(command, args, { cwd = root, env, minutes } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "inherit", "inherit"],
    timeout: minutes && minutes * 60_000,
    shell: needsShell(command),
  });
  if (error) say(error.message);
  return status === 0;
}

/**
 * Runs a command in view, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(command, args, options) {
  if (!attempt(command, args, options)) {
    fail(`\`${command} ${args.join(" ")}\` failed`, options?.fix);
  }
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, args) {
  const options = { cwd: root, timeout: 60_000, shell: needsShell(command) };
  const { status, stdout } = spawnSync(command, args, { ...options, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}
