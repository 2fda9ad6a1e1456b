import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

const target = ["es2022", "safari16", "firefox115", "chrome109"];

// Styles are imported as text, for a shadow root.
const stylesAsText = {
  name: "styles-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const { code } = await transform(source, { loader: "css", minify: true, target });
      return { contents: code, loader: "text" };
    });
  },
};

export const bundling = {
  bundle: true,
  minify: true,
  format: "esm",
  target,
  plugins: [stylesAsText],
};
