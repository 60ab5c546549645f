// Turns what has happened into words.
import { shapeMark } from "../../base/art/Words";
import { t as cards } from "../../cards/texts";
import { nameOf, roomSentence } from "../../house/room/sentences";
import { t as house } from "../../house/texts";
import { colourOf, faceOf } from "./cards";
import type { Card, GameEvent, Race, Table } from "./protocol";
import type { Blow, Story } from "./story";
import { t } from "./texts";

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
  const who = nameOf(story, "seat" in event ? event.seat : null);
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
    case "kept":
    case "kaos":
      return t.news[event.type](who);
    case "dealt":
    case "reversed":
    case "reshuffled":
      return t.news[event.type];
    default:
      return roomSentence(story, event);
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

/** How the table stands, for a screen reader. */
export function announcement(story: Story, me?: number): string {
  const { table } = story.state;
  if (!table) return "";
  const turn = table.turn === me ? house.table.yourTurn : `${house.table.turn(nameOf(story, table.turn))}.`;
  const catchable = table.race?.status === "open" ? t.hint.oneCard(nameOf(story, table.race.seat)) : "";
  return `${turn} ${cards.top(cardName(table.top))}, ${t.colours[table.colour]}. ${catchable}`;
}

/** What the voice says. */
export function prompt(story: Story, me?: number): string {
  const { table } = story.state;
  if (!table) return "";
  const mine = table.turn === me;
  const turn = mine ? house.table.yourTurn : `${house.table.turn(nameOf(story, table.turn))}.`;
  if (!mine && me !== undefined) return turn;
  return `${turn} ${whatToLay(table)}. ${table.drawn || table.owed ? "" : t.hint.orDraw}`.trim();
}
