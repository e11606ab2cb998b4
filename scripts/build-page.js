// Builds the page's scripts, styles, icons and copy of the package into www/pkg/, and its service worker.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";
import { wasmLoader } from "esbuild-plugin-wasm";
import { root } from "./run.js";

const ICON_SIZES = [180, 192, 512];

const [www, dist] = [join(root, "www"), join(root, "dist")];
const outdir = join(www, "pkg");
rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir);

/** @type {(content: string | Buffer, encoding?: "base64" | "hex") => string} */
const hashOf = (content, encoding = "base64") =>
  createHash("sha256").update(content).digest(encoding);

// A tab starts its worker late, perhaps after a new release has come. The hash gets it its own.
const thread = `worker-${hashOf(readFileSync(join(dist, "worker-thread.js")), "hex").slice(0, 8)}.js`;
for (const file of ["slim.js", "flipfield.wasm"])
  copyFileSync(join(dist, file), join(outdir, file));

await initWasm(readFileSync(join(root, "node_modules/@resvg/resvg-wasm/index_bg.wasm")));
for (const size of ICON_SIZES) {
  const icon = new Resvg(readFileSync(join(www, "icon.svg")), {
    fitTo: { mode: "width", value: size },
  });
  writeFileSync(join(outdir, `icon-${size}.png`), icon.render().asPng());
}

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: www,
  bundle: true,
  minify: true,
  target: "es2022",
  charset: "utf8",
};

await build({
  ...common,
  entryPoints: [join(dist, "worker-thread.js")],
  format: "esm",
  outfile: join(outdir, thread),
});

await build({
  ...common,
  entryPoints: { page: "src/main.tsx", style: "src/style.css" },
  format: "esm",
  splitting: true,
  outdir,
  sourcemap: true,
  plugins: [
    // For the detector of encodings. As a file, its wasm would be looked for beside the page.
    wasmLoader({ mode: "embedded" }),
    {
      name: "use the copies of the package's files",
      setup(builder) {
        builder.onResolve({ filter: /^flipfield\/slim$/ }, () => ({
          path: "./slim.js",
          external: true,
        }));
        // The worker's other ways to load, which this page neither needs nor allows.
        builder.onResolve({ filter: /^\.\/(worker-script|index)\.js$/ }, ({ importer }) =>
          importer === join(dist, "worker.js")
            ? { path: "left-out", namespace: "page" }
            : undefined,
        );
        builder.onLoad({ filter: /^left-out$/, namespace: "page" }, () => ({
          contents:
            'throw new Error("the page loads its worker only as a file"); export default "";',
        }));
        builder.onLoad({ filter: /dist[\\/]worker\.js$/ }, ({ path }) => ({
          contents: readFileSync(path, "utf8").replace("./worker-thread.js", `./${thread}`),
        }));
      },
    },
  ],
});

const built = readdirSync(outdir).filter((name) => !name.endsWith(".map"));
const files = Object.fromEntries(
  ["./", "icon.svg", "manifest.json", ...built.map((name) => `pkg/${name}`)].map((file) => {
    const content = readFileSync(join(www, file === "./" ? "index.html" : file));
    return [file, `sha256-${hashOf(content)}`];
  }),
);
// It lies beside the page, since a service worker serves only its own folder.
await build({
  ...common,
  entryPoints: ["src/offline/service-worker.ts"],
  outfile: join(www, "sw.js"),
  define: { BUILD: JSON.stringify({ release: hashOf(JSON.stringify(files)).slice(0, 12), files }) },
});
