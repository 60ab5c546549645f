// Turns what has happened into words.
import { shapeMark } from "../base/art/Words";
import { t as cards } from "./texts";
import { nameOf, roomSentence } from "../house/room/sentences";
import { t as house } from "../house/texts";
import { colourOf, faceOf } from "../games/farvekaos/cards";
import type { Card, GameEvent, Race, Table } from "../games/farvekaos/protocol";
import type { Story } from "../games/farvekaos/story";
import { t } from "../games/farvekaos/texts";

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
  const also = (other: string) => story.news.some(({ type }) => type === other);
  switch (event.type) {
    case "played":
      if (also("reversed")) return t.news.reversed(who);
      return t.news.played(who, markedCardName(event.card));
    case "drew":
      return event.why === "caught" ? "" : t.news.drew(who, event.count);
    case "caught":
      return event.by === null
        ? t.news.wasCaught(who)
        : t.news.caught(who, by, story.state.table?.race?.margin_ms);
    case "stacked":
      return t.news.stacked(event.owed);
    case "lost_turn":
      // Being dealt cards says it already.
      return also("drew") ? "" : t.news.lost_turn(who);
    case "kept":
      return t.news.kept(who);
    case "kaos":
      return also("played") ? t.kaos : t.news.kaos(who);
    case "dealt":
    case "reshuffled":
      return t.news[event.type];
    default:
      return roomSentence(story, event);
  }
}

/** What just happened, for anyone. */
export function newsOf(story: Story): string {
  const { table, result } = story.state;
  if (result) {
    // The last card is no news beside the result, unless it explains a hand.
    const drew = result.drew && t.news.lastDraw(nameOf(story, result.drew.seat), result.drew.count);
    return [drew, ...story.news.map((event) => roomSentence(story, event))].filter(Boolean).join(" ");
  }
  const race = table?.race;
  const verdict =
    race && (race.status === "safe" || (race.status === "caught" && race.by === undefined))
      ? marginOf(story, race)
      : "";
  return [...story.news.map((event) => sentence(story, event)), verdict].filter(Boolean).join(" ");
}

/** What others have done to this player since their last move. */
export function setbackTo(story: Story, seat: number): string {
  const { you, table } = story.state;
  const all = (you?.seat === seat && you.setbacks) || [];
  const costly = all.filter(({ count }) => count);
  if (costly.length > 1) return t.setback.got(costly.reduce((sum, { count }) => sum + count, 0));
  const last = costly[0] ?? all[all.length - 1];
  // Being jumped over is of no interest once the turn is back.
  if (!last || (last.what === "lost_turn" && table?.turn === seat)) return "";
  if (last.what === "caught" && last.by === null) return t.setback.wasCaught;
  const done = t.setback[last.what](nameOf(story, last.by), last.count);
  return last.what === "skipped" && last.count ? `${done} ${t.setback.got(last.count)}` : done;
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
