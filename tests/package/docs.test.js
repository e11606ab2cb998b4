// Runs every JavaScript example in the README and docs. `expression; // => value` is an assertion.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.js";

const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
// Inside the package, so that the examples can import it by name.
const scratch = join(root, "target/doc-examples");
mkdirSync(scratch, { recursive: true });

const examplesIn = (text) => [...text.matchAll(/^```js\r?\n(.*?)^```/gms)].map(([, code]) => code);
const anchorsIn = (text) =>
  [...text.matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "CHANGELOG.md",
  ...docs.map((name) => `docs/${name}`),
].map((page) => ({
  page,
  text: readFileSync(join(root, page), "utf8"),
}));

test("every example is found", () => {
  assert.ok(examplesIn(pages[0].text).length > 0, "the README has no example");
  for (const { page, text } of pages) {
    assert.equal(examplesIn(text).length, text.split(/```(?:js|javascript)\b/).length - 1, page);
  }
});

for (const { page, text } of pages) {
  for (const [index, code] of examplesIn(text).entries()) {
    test(`${page}, example ${index + 1}`, async () => {
      const checked = code.replace(/^( *)(.+); +\/\/ => (.+)$/gm, "$1assert.deepEqual($2, $3);");
      assert.notEqual(checked, code, "an example should show a result");
      const file = join(scratch, `${page.replace(/\W/g, "-")}-${index}.js`);
      writeFileSync(file, `import assert from "node:assert/strict";\n${checked}`);
      await import(pathToFileURL(file));
    });
  }

  test(`${page} links only to files and headings that exist`, () => {
    const isDead = ([, link, anchor]) => {
      const file = link ? join(root, dirname(page), link) : join(root, page);
      return (
        !existsSync(file) || (anchor && !anchorsIn(readFileSync(file, "utf8")).includes(anchor))
      );
    };
    const links = [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
    assert.deepEqual(
      links.filter(isDead).map(([link]) => link),
      [],
    );
  });
}
