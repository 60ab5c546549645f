import { translated } from "../base/language";
import { nameOf } from "../shell/room/sentences";
import type { Story } from "./story";
import { cards } from "./texts";

const da = {
  card: (by: string, count: number) => `${by} gav dig ${count} kort.`,
  lost_turn: (by: string) => `${by} sprang dig over.`,
  skipped: (by: string) => `Mens du var væk, gav ${by} din tur videre.`,
  caught: (by: string, count: number) => `${by} fangede dig. Du fik ${count} kort.`,
  wasCaught: (count: number) => `Du blev fanget og fik ${count} kort.`,
  got: (count: number) => `Du har fået ${count} kort siden sidst.`,
};

const en: typeof da = {
  card: (by, count) => `${by} gave you ${cards(count)}.`,
  lost_turn: (by) => `${by} jumped over you.`,
  skipped: (by) => `While you were away, ${by} passed your turn on.`,
  caught: (by, count) => `${by} caught you. You got ${count} cards.`,
  wasCaught: (count) => `You were caught and got ${count} cards.`,
  got: (count) => `You have got ${cards(count)} since your last move.`,
};

const t = translated({ da, en });

/** What others have done to this player since their last move. */
export function setbackTo(story: Story, seat: number): string {
  const { you, table } = story.state;
  const all = (you?.seat === seat && you.setbacks) || [];
  const costly = all.filter(({ count }) => count);
  if (costly.length > 1) return t.got(costly.reduce((sum, { count }) => sum + count, 0));
  const last = costly[0] ?? all[all.length - 1];
  // Being jumped over is of no interest once the turn is back.
  if (!last || (last.what === "lost_turn" && table?.turn === seat)) return "";
  if (last.what === "caught" && last.by === null) return t.wasCaught(last.count);
  const done = t[last.what](nameOf(story, last.by), last.count);
  return last.what === "skipped" && last.count ? `${done} ${t.got(last.count)}` : done;
}
