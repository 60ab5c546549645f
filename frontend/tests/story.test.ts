import { beforeAll, describe, expect, test } from "vitest";
import { shapeMark } from "../src/base/art/Words";
import { bannerOf } from "../src/games/farvekaos/banners/banners";
import { blowTo, cardName, newsOf } from "../src/games/farvekaos/sentences";
import { follow } from "../src/games/farvekaos/story";
import type { GameEvent, Race } from "../src/games/farvekaos/protocol";
import { headlineOf } from "../src/house/results/headline";
import { tunesFor } from "../src/games/farvekaos/sound/sounds";
import { loadTexts } from "../src/base/language";
import { race as raceOf, seat, state, storyOf, table } from "./states";

beforeAll(() => loadTexts("da"));

const played = (seat: number, card: string): GameEvent => ({ type: "played", seat, card });
const DRAW_2: GameEvent[] = [
  played(0, "blue-draw2"),
  { type: "drew", seat: 1, count: 2, why: "card", by: 0 },
  { type: "lost_turn", seat: 1, by: 0 },
];
const racing = (more: Partial<Race>, ...events: GameEvent[]) =>
  storyOf({ events, table: table({ race: raceOf(more) }) });

test("cards have the names that players say", () => {
  const names = ["red-7", "blue-skip", "yellow-draw2", "purple-reverse", "wild", "wild4"].map(cardName);
  expect(names).toEqual([
    "Rød 7",
    "Blå Spring over",
    "Gul Træk 2",
    "Lilla Vend retning",
    "Farveskift",
    "Farveskift + 4",
  ]);
});

describe("the story", () => {
  test("does not act out what happened before the page was opened", () => {
    const story = follow(undefined, state({ events: DRAW_2 }));
    expect([tunesFor(story), bannerOf(story)]).toEqual([[], null]);
  });

  test("keeps the news through versions that have none", () => {
    const story = storyOf({ events: DRAW_2 }, { events: [{ type: "back", seat: 2 }] });
    expect(newsOf(story)).toBe(`Freja lagde ${shapeMark("blue")}Blå Træk 2. Søren trak 2 kort.`);
  });

  test("tells a player who dealt them cards, until they move", () => {
    const later = [{ events: DRAW_2 }, { events: [played(2, "blue-1")] }];
    expect(blowTo(storyOf(...later), 1)).toBe("Freja gav dig 2 kort, og du mistede turen.");
    expect(blowTo(storyOf(...later, { events: [played(1, "blue-2")] }), 1)).toBe("");
  });

  test("remembers the name of someone who has left", () => {
    const story = storyOf({ seats: [seat(0, "Freja")], events: [{ type: "caught", seat: 0, by: 2 }] });
    expect(newsOf(story)).toBe("Mormor fangede Freja: 2 kort.");
  });

  test("shows the right top card after a lost version", () => {
    expect(storyOf({ table: table({ top: "red-7" }) }).pile.at(-1)?.card).toBe("red-7");
  });

  test("passes over an event from a newer server", () => {
    const story = storyOf({ events: [{ type: "fireworks" } as unknown as GameEvent] });
    expect([newsOf(story), tunesFor(story), bannerOf(story)]).toEqual(["", [], null]);
  });
});

describe("the race", () => {
  test("a late call is a shout until a Fang! has been beaten", () => {
    expect(bannerOf(racing({ status: "safe" }, { type: "kaos", seat: 0 }))?.kind).toBe("kaos");
    const beaten = racing({ status: "safe", by: 1, margin_ms: 120 }, { type: "fang", seat: 1 });
    expect(bannerOf(beaten)).toMatchObject({ kind: "safe", detail: "Freja var 0,12 s hurtigere." });
  });

  test("a claim is a drum roll, also after a reload", () => {
    const claimed = racing({ status: "claimed", by: 1 }).state;
    expect(bannerOf(follow(undefined, claimed))?.kind).toBe("drumroll");
  });

  test("a catch names the catcher", () => {
    const caught = racing({ status: "caught", by: 1, margin_ms: 40 }, { type: "caught", seat: 0, by: 1 });
    expect(bannerOf(caught)).toMatchObject({
      title: "Freja er fanget!",
      detail: "Søren var 0,04 s hurtigere.",
    });
  });
});

describe("sound", () => {
  test("each action card has a tune of its own", () => {
    const cards = ["red-7", "red-skip", "red-reverse", "red-draw2", "wild", "wild4"];
    const tunes = cards.map((card) => tunesFor(storyOf({ events: [played(0, card)] })).join());
    expect(new Set(tunes).size).toBe(cards.length);
  });

  test("a phone sounds only what concerns its seat", () => {
    const story = storyOf({ events: DRAW_2 });
    expect([tunesFor(story, 1), tunesFor(story, 2)]).toEqual([["lay", "draw2", "draw"], []]);
  });
});

describe("the headline", () => {
  const ended = {
    phase: "game_over" as const,
    result: { winner: null, points: 0, hands: [] },
    winners: [0, 1],
  };

  test("shares a win between equal scores", () => {
    const seats = [seat(0, "Freja", { score: 40 }), seat(1, "Søren", { score: 40 })];
    expect(headlineOf(storyOf({ ...ended, seats }))).toBe("Freja og Søren deler sejren!");
  });

  test("does not crown the runner-up when the winner has left", () => {
    const seats = [seat(1, "Søren", { score: 40 })];
    expect(headlineOf(storyOf({ ...ended, winners: [0], seats }))).toBe("Freja vandt spillet!");
  });

  test("crowns nobody in a game that ended before anyone scored", () => {
    expect(headlineOf(storyOf(ended))).toBe("Ingen vinder denne gang");
  });
});
