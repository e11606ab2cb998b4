// The releases whose programs must keep working. Each has a folder tests/released-COMMIT.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

export const releases = readdirSync(join(root, "tests"))
  .filter((name) => name.startsWith("released-"))
  .map((name) => {
    const folder = join(root, "tests", name);
    const commit = name.slice("released-".length);
    return { commit, folder, declarationFiles: readdirSync(join(folder, "types")) };
  });
