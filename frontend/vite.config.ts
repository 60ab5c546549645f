import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";
import { gamePages } from "./pages";

/** The Open Font License asks to travel with the font. */
function fontLicence(): Plugin {
  return {
    name: "font-licence",
    generateBundle() {
      const source = readFileSync("node_modules/@fontsource/fredoka/LICENSE");
      this.emitFile({ type: "asset", fileName: "fredoka-licence.txt", source });
    },
  };
}

export default defineConfig({
  plugins: [gamePages(), fontLicence()],
  build: {
    outDir: "../src/farvekaos/local/site",
    emptyOutDir: true,
    target: ["chrome68", "safari12", "firefox78"],
    minify: "terser",
    terserOptions: { compress: { passes: 2 } },
    modulePreload: { polyfill: false },
    // The Content-Security-Policy allows no font in a data: address.
    assetsInlineLimit: 0,
  },
  server: {
    proxy: { "/ws": { target: "ws://127.0.0.1:8080", ws: true }, "/address.json": "http://127.0.0.1:8080" },
  },
  test: { include: ["tests/**/*.test.ts"] },
});
