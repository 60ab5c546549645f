// The one thing in a version that deserves the whole room's attention.
import { nameOf } from "../../house/room/sentences";
import type { Colour, GameEvent } from "../../games/farvekaos/protocol";
import { marginOf } from "../sentences";
import type { Story } from "../../games/farvekaos/story";
import { t as game } from "../../games/farvekaos/texts";
import { t } from "./texts";

export interface Banner {
  /** The same banner is never shown twice, however many presses repeat it. */
  key: string;
  kind: "skip" | "reverse" | "cards" | "stack" | "colour" | "kaos" | "drumroll" | "safe" | "caught";
  title: string;
  detail: string;
  /** Whom it happens to. */
  seat?: number;
  /** The other runner in a race. */
  rival?: number;
  colour?: Colour;
}

function raceBanner(story: Story): Banner | null {
  const race = story.state.table?.race;
  if (!race) return null;
  const { seat, by: rival, status } = race;
  const name = nameOf(story, seat);
  const margin = marginOf(story, race);
  const runners = { key: `race ${race.id} ${status} ${margin}`, seat, rival };
  if (status === "claimed") return { ...runners, kind: "drumroll", title: game.fang, detail: t.judging };
  if (!story.fresh.some(({ type }) => type === "fang" || type === "kaos" || type === "caught")) return null;
  if (status === "caught") {
    const catcher = rival === undefined ? t.twoCards(name) : t.caughtBy(nameOf(story, rival));
    return { ...runners, kind: "caught", title: t.caught(name), detail: margin || catcher };
  }
  // A call that no Fang! has met is only a shout: a delayed Fang! may still prove earlier.
  return margin ? { ...runners, kind: "safe", title: t.safe(name), detail: margin } : null;
}

function eventBanner(story: Story, event: GameEvent): Omit<Banner, "key"> | null {
  const { table } = story.state;
  const seat = "seat" in event ? (event.seat ?? undefined) : undefined;
  const name = nameOf(story, seat);
  switch (event.type) {
    case "kaos":
      return { kind: "kaos", title: game.kaos, detail: name, seat };
    case "stacked":
      return { kind: "stack", title: `+${event.owed}`, detail: t.stack, seat: table?.turn };
    case "drew":
      if (event.why !== "card" && event.why !== "owed") return null;
      return { kind: "cards", title: `+${event.count}`, detail: t.cardsTo(name), seat };
    case "lost_turn":
      return { kind: "skip", title: game.faces.skip, detail: name, seat };
    case "reversed":
      return { kind: "reverse", title: game.faces.reverse, detail: "" };
    case "played":
      if (event.card !== "wild" || !table) return null;
      return {
        kind: "colour",
        title: game.colours[table.colour],
        detail: game.faces.wild,
        colour: table.colour,
      };
    default:
      return null;
  }
}

const RANK: Banner["kind"][] = ["kaos", "stack", "cards", "reverse", "skip", "colour"];

export function bannerOf(story: Story): Banner | null {
  if (story.state.phase !== "playing") return null;
  const candidates = story.fresh.map((event) => eventBanner(story, event));
  const best = RANK.map((kind) => candidates.find((banner) => banner?.kind === kind)).find(Boolean);
  return raceBanner(story) ?? (best ? { ...best, key: `version ${story.state.version}` } : null);
}
