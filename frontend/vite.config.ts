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

/** Puts the site's own loader of style sheets in the place of Vite's. */
function styledImport(): Plugin {
  return {
    name: "styled-import",
    enforce: "pre",
    resolveId(id) {
      return id === "\0vite/preload-helper.js" ? this.resolve("/src/base/device/styledImport.ts") : null;
    },
  };
}

export default defineConfig({
  plugins: [gamePages(), fontLicence(), styledImport()],
  // Plain calls of Preact's `h` are shorter than those of its JSX runtime.
  esbuild: {
    jsx: "transform",
    jsxFactory: "_h",
    jsxFragment: "_Fragment",
    jsxInject: 'import { h as _h, Fragment as _Fragment } from "preact"',
    // Safari 12 has template literals. Its fault is in tagged ones, and the site has none.
    supported: { "template-literal": true },
  },
  build: {
    outDir: "../src/farvekaos/local/site",
    emptyOutDir: true,
    target: ["chrome68", "safari12", "firefox78"],
    minify: "terser",
    terserOptions: { ecma: 2018, compress: { passes: 2 } },
    // Its list of every file would cost each phone 0.6 kB before the first card.
    modulePreload: false,
    rollupOptions: {
      // The first file names most of the others, so every letter here is fetched many times over.
      output: {
        assetFileNames: "assets/[hash:6][extname]",
        hoistTransitiveImports: false,
        // Small parts that several games share would each get a file, which costs a phone more than they weigh.
        manualChunks: (id) => (/\/(index\.html|usePress\.ts)$/.test(id) ? "index" : undefined),
        generatedCode: { preset: "es2015", symbols: false },
      },
    },
    // The Content-Security-Policy allows no font in a data: address.
    assetsInlineLimit: 0,
  },
  server: {
    proxy: { "/ws": { target: "ws://127.0.0.1:8080", ws: true }, "/address.json": "http://127.0.0.1:8080" },
  },
  test: { include: ["tests/**/*.test.ts"] },
});
