// The games that the shell is handed. It knows them by their names on the wire, and fetches each when it is needed.
import type { ComponentChildren, ComponentType } from "preact";
import type { Game } from "./game";
import { pageOf } from "./route";

/** How a game is shown among the others: under "Prøv også", and when the host changes games. */
export interface Poster {
  name: string;
  /** `title` is its page's, and `line` says in a sentence or two what it is. `whenFull` is for a guest with no seat. */
  texts: { title: string; line: string; whenFull?: string };
  /** Three pictures, each about 1em wide. They are shown in other games, where this one's styles do not hold. */
  picture: ComponentChildren;
  seats: { most: number; onIpad: number };
  /** With one of these in the query, the front page's address leads to this game's page. */
  queries?: string[];
}

export interface PageProps {
  /** The page's own. A room that is made from there is for its game. */
  address: string;
  /** Every game, this one too. */
  posters: Listed[];
}

/** What the `index` file in `games/NAME/` exports. It is fetched as one, so nothing is missing once it is on the screen. */
export interface GameCode {
  Page: ComponentType<PageProps>;
  phone: Game;
  ipad: Game;
  tv: Game;
}

export type Games = Record<string, { poster: Poster; load: () => Promise<GameCode> }>;

/** A game's poster, with its name on the wire and the address of its page. */
export interface Listed extends Poster {
  game: string;
  address: string;
}

export const postersOf = (games: Games): Listed[] =>
  Object.entries(games).map(([game, { poster }]) => ({
    ...poster,
    game,
    address: pageOf(game),
  }));
