import { translated } from "../../base/language";
import { cards } from "../../cards/texts";

const da = {
  kaos: "Kaos!",
  colours: { red: "Rød", yellow: "Gul", blue: "Blå", purple: "Lilla" },
  faces: {
    skip: "Spring over",
    reverse: "Vend retning",
    draw2: "Træk 2",
    wild: "Farveskift",
    wild4: "Farveskift + 4",
  },
  errors: {
    colour_required: "Vælg en farve til kortet.",
    race_pending: "Vent et øjeblik på Kaos! eller Fang!",
    nothing_to_call: "Tryk på Kaos!, når du lægger dit næstsidste kort.",
    nothing_to_catch: "Tryk på Fang!, når nogen glemmer at råbe Kaos!",
  },
  settings: {
    stacking: "Stabling af træk-kort",
    draw_until_playable: "Træk, til et kort passer",
  },
  table: {
    direction: (clockwise: boolean): string => (clockwise ? "Med uret" : "Mod uret"),
    owed: (count: number) => `${count} kort venter`,
    draw: "Træk et kort",
    drawUntil: "Træk, til et passer",
    take: (count: number) => `Træk ${count} kort`,
    pickColour: "Vælg en farve",
  },
  hint: {
    stackOrTake: (count: number) => `Læg oven på, eller træk ${count}`,
  },
  news: {
    lost_turn: (name: string) => `${name} springes over.`,
    reversed: (name: string) => `${name} vendte retningen.`,
    stacked: (owed: number) => `${owed} kort venter.`,
  },
};

const en: typeof da = {
  kaos: "Kaos!",
  colours: { red: "Red", yellow: "Yellow", blue: "Blue", purple: "Purple" },
  faces: {
    skip: "Jump over",
    reverse: "Turn around",
    draw2: "Draw 2",
    wild: "Colour change",
    wild4: "Colour change + 4",
  },
  errors: {
    colour_required: "Pick a colour for the card.",
    race_pending: "Wait a moment for Kaos! or Catch!",
    nothing_to_call: "Press Kaos! when you play your last card but one.",
    nothing_to_catch: "Press Catch! when someone forgets to call Kaos!",
  },
  settings: {
    stacking: "Stack draw cards",
    draw_until_playable: "Draw until one fits",
  },
  table: {
    direction: (clockwise) => (clockwise ? "Clockwise" : "Anticlockwise"),
    owed: (count) => `${cards(count)} waiting`,
    draw: "Draw a card",
    drawUntil: "Draw until one fits",
    take: (count) => `Draw ${cards(count)}`,
    pickColour: "Pick a colour",
  },
  hint: {
    stackOrTake: (count) => `Stack on it, or draw ${count}`,
  },
  news: {
    lost_turn: (name) => `${name} missed a turn.`,
    reversed: (name) => `${name} turned it around.`,
    stacked: (owed) => `${cards(owed)} are waiting.`,
  },
};

export const t = translated({ da, en });
