import { readFileSync } from "node:fs";
import { createServer } from "vite";
import { defineConfig, type Plugin } from "vitest/config";

/** Writes the front page into index.html, so that it can be read without JavaScript. */
function prerender(): Plugin {
  return {
    name: "prerender",
    async transformIndexHtml(html) {
      const loader = await createServer({
        configFile: false,
        appType: "custom",
        server: { middlewareMode: true, ws: false, watch: null },
        optimizeDeps: { noDiscovery: true },
      });
      try {
        const front = (await loader.ssrLoadModule("/src/prerender.tsx")) as {
          markup(): Promise<string>;
        };
        return html.replace("<!-- front page -->", await front.markup());
      } finally {
        await loader.close();
      }
    },
  };
}

/** Tells index.html which style sheets the front page's code has, for boot.js and for no script at all. */
function frontStyles(): Plugin {
  return {
    name: "front-styles",
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const front = chunks.find(({ name }) => name === "Front");
      const parts = chunks.filter(({ fileName, isEntry }) => !isEntry && front?.imports.includes(fileName));
      const sheets = [...parts, front].flatMap((chunk) => [...(chunk?.viteMetadata?.importedCss ?? [])]);
      const links = sheets.map((sheet) => `<link rel='stylesheet' href='/${sheet}'>`).join("");
      return html.replace("<!-- front styles -->", links).replace('styles=""', `styles="${links}"`);
    },
  };
}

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
  plugins: [prerender(), frontStyles(), fontLicence()],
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
