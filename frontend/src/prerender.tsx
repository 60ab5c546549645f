import { renderToString } from "preact-render-to-string";
import { speak } from "./house/texts";
import { Front } from "./games/farvekaos/page/Front";

/** The front page as HTML. The build calls this; no browser does. */
export async function markup(): Promise<string> {
  await speak("da");
  return renderToString(<Front />);
}
