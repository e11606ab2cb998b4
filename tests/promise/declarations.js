// Type-checks a release's frozen program, and compares its declarations with another set.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";

/** The entries of the package that a release had, by the names of their declaration files. */
const entryName = (file) => `flipfield/${file.replace(".d.ts", "")}`.replace("/index", "");

/**
 * `Members` and `Data` are `never` if all is kept, and otherwise name what is not, which fails `Kept`.
 *
 * - A named type, and each released parameter, takes the same values as before.
 * - A function may gain optional parameters, and may return a subtype.
 * - A class may gain members.
 */
const COMPARISONS = `
type Same<Old, New> = [Old, New] extends [New, Old] ? true : false;
type KeysOf<T> = T extends readonly unknown[] | string ? never : keyof T;
type Data<Old, New> = Same<Old, New> extends true ? Exclude<KeysOf<Old>, KeysOf<New>> : "changed";
type Arguments<Old, New> = Old extends New
  ? { [At in keyof Old & \`\${number}\`]-?: Data<Old[At], New[At & keyof New]> }[keyof Old & \`\${number}\`]
  : "parameters";
type Member<Old, New> =
  [Old, New] extends [new (...args: infer Was) => unknown, new (...args: infer Is) => unknown]
    ? Members<Old, New> | Arguments<Was, Is>
  : [Old, New] extends [(...args: infer Was) => unknown, (...args: infer Is) => unknown]
    ? New extends Old ? Arguments<Was, Is> : "signature"
  : [New] extends [Old] ? never : "type";
type Members<Old, New> = {
  [Key in keyof Old]-?: Key extends keyof New
    ? [Member<Old[Key], New[Key]>] extends [never] ? never : Key
    : Key;
}[keyof Old];
type Kept<Lost extends never> = Lost;
`;

/** A program that compiles only if the entry keeps all that the released file declares. */
function comparison(file, released) {
  const source = readFileSync(join(released, file), "utf8");
  const named = (pattern) => [...source.matchAll(pattern)].map(([, name]) => name);
  const data = named(/^export (?:type|interface) (\w+)/gm);
  const classes = named(/^(?:export|declare) class (\w+)/gm);
  const listed = named(/^export type \{(.*?)\}/gms).flatMap((list) => list.match(/\w+/g));
  const own = (name) => `Omit<Old.${name}, keyof HTMLElement>`;
  return [
    `import type * as Old from "./released/${file.replace(".d.ts", ".js")}";`,
    `import type * as New from "${entryName(file)}";`,
    COMPARISONS,
    "export type values = Kept<Members<typeof Old, typeof New>>;",
    ...data.map((name) => `export type ${name} = Kept<Data<Old.${name}, New.${name}>>;`),
    ...classes.map((name) => `export type ${name} = Kept<Members<${own(name)}, New.${name}>>;`),
    ...listed.map((name) => `export type { ${name} as Listed${name} } from "${entryName(file)}";`),
  ].join("\n");
}

/**
 * What the compiler says of a release against the declarations in the folder `today`.
 * It is "" if the release's program compiles and nothing that it declared has changed.
 */
export function complaints({ folder, declarationFiles }, today) {
  const scratch = mkdtempSync(join(root, "target/promise-"));
  const released = join(folder, "types");
  mkdirSync(join(scratch, "released"));
  for (const file of declarationFiles) {
    // Two declarations of one global would clash, and the program uses today's.
    const source = readFileSync(join(released, file), "utf8");
    const local = source.replace(/^declare global \{.*?^\}/gms, "");
    writeFileSync(join(scratch, "released", file), local);
    writeFileSync(join(scratch, file.replace(".d.ts", ".ts")), comparison(file, released));
  }
  const compilerOptions = {
    ...{ strict: true, noEmit: true, target: "es2022", module: "nodenext", types: [] },
    lib: ["es2023", "esnext.disposable", "dom"],
    paths: Object.fromEntries(
      declarationFiles.map((file) => [entryName(file), [join(today, file)]]),
    ),
  };
  const include = ["*.ts", join(folder, "program.ts")];
  writeFileSync(join(scratch, "tsconfig.json"), JSON.stringify({ compilerOptions, include }));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--project", scratch]);
  rmSync(scratch, { recursive: true });
  return status === 0 ? "" : `tsc failed:\n${stdout}${stderr}`;
}
