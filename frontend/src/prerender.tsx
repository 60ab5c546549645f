import { renderToString } from "preact-render-to-string";
import { loadTexts } from "./base/language";
import { Front } from "./games/farvekaos/page/Front";

/** The front page as HTML. The build calls this; no browser does. */
export async function markup(): Promise<string> {
  await loadTexts("da");
  return renderToString(<Front />);
}
