// The build wraps every import() in this. It stands in for Vite's own helper, which is three times the size.

const sheets = new Map<string, Promise<unknown>>();

function fetchSheet(href: string): Promise<unknown> {
  // A game's page comes with its sheets, and a second copy would change which rules win.
  if (document.querySelector(`link[href="${href}"]`)) return Promise.resolve();
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    ),
  );
}

/** Imports the code once its style sheets are here, so that nothing is drawn without them. */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: string[] = [],
): Promise<Module> {
  for (const file of files) if (!sheets.has(file)) sheets.set(file, fetchSheet(`/${file}`));
  await Promise.all(files.map(async (file) => sheets.get(file)));
  return load();
}
