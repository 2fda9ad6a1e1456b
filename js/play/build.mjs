// Bundles the site's scripts. site/builder runs it with the path of a JSON file of settings.
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { bundling } from "../bundling.mjs";

const { scripts, constants } = JSON.parse(await readFile(process.argv[2], "utf8"));
const define = Object.fromEntries(
  Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
);
for (const [source, outfile] of Object.entries(scripts)) {
  const classic = /check|service-worker/.test(source);
  await build({
    ...bundling,
    ...(source.endsWith("check.js") && { target: "es2015" }),
    format: classic ? "iife" : "esm",
    entryPoints: [source],
    outfile,
    define,
    // Pyodide names these for when it runs under Node.
    external: ["node:*", "ws"],
  });
}
