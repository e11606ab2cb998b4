// Writes the repository's address, from FLIPFIELD_REPOSITORY, into both manifests.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run } from "./run.js";

const address = process.env.FLIPFIELD_REPOSITORY?.replace(/(\.git)?\/?$/, "") ?? "";
if (!/^https:\/\/[\w.-]+(\/[\w.-]+)+$/.test(address)) {
  fail("FLIPFIELD_REPOSITORY must be the repository's address, such as https://HOST/OWNER/NAME");
}
const homepage = `${address}#readme`;

run("npm", [
  ...["pkg", "set", "repository.type=git", `repository.url=git+${address}.git`],
  ...[`homepage=${homepage}`, `bugs=${address}/issues`],
]);

const manifest = join(root, "Cargo.toml");
const without = readFileSync(manifest, "utf8").replace(/^(repository|homepage) = .*\r?\n/gm, "");
const fields = `repository = "${address}"\nhomepage = "${homepage}"\n`;
writeFileSync(manifest, without.replace(/^(?=license = )/m, fields));
