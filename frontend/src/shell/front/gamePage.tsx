import { useLayoutEffect } from "preact/hooks";
import { type Games, postersOf } from "../catalogue";

/** The named game's own page, unless the query asks for another's. */
export async function gamePage(games: Games, named: string, search = "") {
  const posters = postersOf(games);
  const query = new URLSearchParams(search);
  const asked = posters.find(({ queries }) => queries?.some((word) => query.has(word)));
  const game = asked?.game ?? named;
  const own = posters.find((poster) => poster.game === game);
  const Page = (await games[game]?.load())?.Page;
  if (!own || !Page) throw new Error("There is no such game.");
  return function GamePage() {
    useLayoutEffect(() => {
      document.title = own.texts.title;
      document.documentElement.dataset.game = own.game;
    });
    return <Page address={own.address} posters={posters} />;
  };
}
