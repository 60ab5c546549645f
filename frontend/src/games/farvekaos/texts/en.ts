import type { da } from "./da";

const seconds = (ms: number) => `${(ms / 1000).toFixed(ms < 10 ? 3 : ms < 1000 ? 2 : 1)} seconds`;
const cards = (count: number) => `${count} ${count === 1 ? "card" : "cards"}`;

export const en: typeof da = {
  kaos: "Kaos!",
  fang: "Catch!",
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
    length: "Length of the game",
    target: (points) => (points ? `First to ${points} points` : "One round"),
  },
  table: {
    direction: (clockwise) => (clockwise ? "Clockwise" : "Anticlockwise"),
    owed: (count) => `${cards(count)} waiting`,
    draw: "Draw a card",
    drawUntil: "Draw until one fits",
    take: (count) => `Draw ${cards(count)}`,
    keep: "Keep the card",
    pickColour: "Pick a colour",
  },
  hint: {
    lay: (colour, face) => `Play ${colour} or ${face}`,
    layOrKeep: "Play the new card or keep it",
    stackOrTake: (count) => `Stack on it, or draw ${count}`,
    orDraw: "If you cannot, draw.",
    drawInstead: "Draw instead",
    nothingFits: "Nothing fits",
    doesNotFit: (card, advice) => `${card} does not fit. ${advice}.`,
    oneCard: (name) => `${name} has one card …`,
    call: "Quick: Kaos!",
    moveWaits: "One moment …",
    cardWaits: "Your card lands in a moment …",
  },
  news: {
    dealt: "The cards are dealt.",
    played: (name, card) => `${name} played ${card}.`,
    drew: (name, count) => `${name} drew ${cards(count)}.`,
    kept: (name) => `${name} kept the card.`,
    lost_turn: (name) => `${name} misses a turn.`,
    reversed: (name) => `${name} turned it around.`,
    lastDraw: (name, count) => `The last card gave ${name} ${cards(count)}.`,
    stacked: (owed) => `${cards(owed)} are waiting.`,
    reshuffled: "The pile is shuffled.",
    kaos: (name) => `${name} called Kaos!`,
    caught: (name, by, ms) => `${by} caught ${name}${ms ? ` by ${seconds(ms)}` : ""}: 2 cards.`,
    wasCaught: (name) => `${name} was caught: 2 cards.`,
  },
  setback: {
    card: (by, count) => `${by} gave you ${cards(count)}.`,
    lost_turn: (by) => `${by} jumped over you.`,
    skipped: (by) => `While you were away, ${by} passed your turn on.`,
    caught: (by) => `${by} caught you. You got 2 cards.`,
    wasCaught: "You were caught and got 2 cards.",
    got: (count) => `You have got ${cards(count)} since your last move.`,
  },
  race: {
    faster: (name, ms) => (ms ? `${name} was ${seconds(ms)} faster.` : `A dead heat, so ${name} wins.`),
  },
  ipad: {
    call: (name) => `${name}: Kaos!`,
    catch: (name) => `Catch ${name}!`,
  },
};
