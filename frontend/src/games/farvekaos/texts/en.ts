import type { da } from "./da";

const cards = (count: number) => `${count} ${count === 1 ? "card" : "cards"}`;

export const en: typeof da = {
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
    lost_turn: (name) => `${name} misses a turn.`,
    reversed: (name) => `${name} turned it around.`,
    stacked: (owed) => `${cards(owed)} are waiting.`,
  },
};
