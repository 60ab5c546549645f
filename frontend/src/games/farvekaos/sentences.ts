// Turns what has happened into words.
import { shapeMark } from "../../base/art/Words";
import type { Card, GameEvent, Race, Table } from "../../protocol";
import { t } from "../../house/texts";
import { colourOf, faceOf } from "./cards";
import type { Blow, Story } from "./story";

/** A seat of null is the TV or the iPad. */
export function nameOf({ players, state }: Story, seat: number | null | undefined): string {
  if (seat === null || seat === undefined) return t.device[state.mode];
  return players[seat]?.name ?? t.someone;
}

function faceName(card: Card): string {
  const face = faceOf(card);
  return face in t.faces ? t.faces[face as keyof typeof t.faces] : face;
}

export function cardName(card: Card): string {
  const colour = colourOf(card);
  return colour ? `${t.colours[colour]} ${faceName(card)}` : faceName(card);
}

/** For a sentence that is shown, where the colour needs its shape. */
export function markedCardName(card: Card): string {
  const colour = colourOf(card);
  return (colour ? shapeMark(colour) : "") + cardName(card);
}

/** What the table asks of the player in turn. */
export function whatToLay({ owed, drawn, colour, top }: Table): string {
  if (drawn) return t.hint.layOrKeep;
  if (owed) return t.hint.stackOrTake(owed);
  return t.hint.lay(
    shapeMark(colour) + t.colours[colour].toLowerCase(),
    colourOf(top) ? faceName(top) : t.faces.wild,
  );
}

export function marginOf(story: Story, race: Race): string {
  if (race.margin_ms === undefined) return "";
  if (race.status === "safe") return t.race.faster(nameOf(story, race.seat), race.margin_ms);
  return t.race.faster(race.by === undefined ? t.fang : nameOf(story, race.by), race.margin_ms);
}

function sentence(story: Story, event: GameEvent): string {
  const who = "name" in event ? event.name : nameOf(story, "seat" in event ? event.seat : null);
  const by = nameOf(story, "by" in event ? event.by : null);
  switch (event.type) {
    case "played":
      return t.news.played(who, markedCardName(event.card));
    case "drew":
      return event.why === "caught" ? "" : t.news.drew(who, event.count);
    case "caught":
      return event.by === null ? t.news.wasCaught(who) : t.news.caught(who, by);
    case "stacked":
      return t.news.stacked(event.owed);
    case "lost_turn":
      // Being dealt cards says it already.
      return story.news.some(({ type }) => type === "drew") ? "" : t.news.lost_turn(who);
    case "removed":
    case "freed":
    case "skipped":
      return t.news[event.type](who, by);
    case "ended":
      return t.news.ended(by);
    case "kept":
    case "kaos":
    case "joined":
    case "left":
      return t.news[event.type](who);
    case "dealt":
    case "reversed":
    case "reshuffled":
      return t.news[event.type];
    default:
      return "";
  }
}

/** What just happened, for anyone. */
export function newsOf(story: Story): string {
  const race = story.state.table?.race;
  const verdict = race && (race.status === "safe" || race.status === "caught") ? marginOf(story, race) : "";
  return [...story.news.map((event) => sentence(story, event)), verdict].filter(Boolean).join(" ");
}

function blowSentence(story: Story, blow: Blow): string {
  const by = nameOf(story, blow.by);
  if (blow.type === "drew") return t.blow.drew(by, blow.count);
  return blow.type === "caught" && blow.by === null ? t.blow.wasCaught : t.blow[blow.type](by);
}

/** What was last done to this player, and by whom, until they move again. */
export function blowTo(story: Story, seat: number): string {
  const blows = story.blows.filter((blow) => blow.seat === seat).reverse();
  const [last, previous] = blows;
  const dealtToo = last?.type === "lost_turn" && previous?.type === "drew" && previous.by === last.by;
  const blow = dealtToo ? previous : last;
  return blow ? blowSentence(story, blow) : "";
}
