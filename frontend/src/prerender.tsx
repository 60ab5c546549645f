import { renderToString } from "preact-render-to-string";
import { games } from "./catalogue";
import { postersOf } from "./shell/catalogue";
import { gamePage } from "./shell/front/gamePage";

/** Each game's page as HTML. The build calls this; no browser does. */
export async function pages() {
  const rendered = [];
  for (const { game, address, texts } of postersOf(games)) {
    const Page = await gamePage(games, game);
    rendered.push({ game, address, ...texts, markup: renderToString(<Page />) });
  }
  return rendered;
}
