import type { da } from "./da";

const cards = (count: number) => `${count} ${count === 1 ? "card" : "cards"}`;

const seconds = (ms: number) => `${(ms / 1000).toFixed(ms < 10 ? 3 : ms < 1000 ? 2 : 1)} seconds`;

export const en: typeof da = {
  cards,
  errors: {
    not_your_turn: "Wait a little. It is not your turn.",
    not_in_hand: "You do not have that card. Pick another.",
    does_not_fit: "That card does not fit. Pick one that shines.",
    must_play: "You have a card that fits. Play it.",
    nothing_to_keep: "You have not drawn a card. Play or draw.",
    already_drawn: "You have drawn. Play the card or keep it.",
    too_early: "Too early! Wait until Catch! lights up.",
    too_late: "Too late! Be quicker next time.",
  },
  top: (card) => `Top card: ${card}`,
  hasOneCard: "\u00a0has one card!",
  hand: "Your cards",
  fits: "fits",
  sittingOut: "In the next round",
  isNew: "New",
  fang: "Catch!",
  keep: "Keep the card",
  length: "Length of the game",
  target: (points) => (points ? `First to ${points} points` : "One round"),
  faster: (name, ms) => (ms ? `${name} was ${seconds(ms)} faster.` : `A dead heat, so ${name} wins.`),
  hint: {
    lay: (suit, face) => `Play ${suit} or ${face}`,
    layOrKeep: "Play the new card or keep it",
    orDraw: "If you cannot, draw.",
    drawInstead: "Draw instead",
    nothingFits: "Nothing fits",
    doesNotFit: (card, advice) => `${card} does not fit. ${advice}.`,
    oneCard: (name) => `${name} has one card …`,
    call: (call) => `Quick: ${call}`,
    moveWaits: "One moment …",
    cardWaits: "Your card lands in a moment …",
  },
  news: {
    dealt: "The cards are dealt.",
    played: (name, card) => `${name} played ${card}.`,
    drew: (name, count) => `${name} drew ${cards(count)}.`,
    kept: (name) => `${name} kept the card.`,
    lastDraw: (name, count) => `The last card gave ${name} ${cards(count)}.`,
    reshuffled: "The pile is shuffled.",
    kaos: (name, call) => `${name} called ${call}`,
    wasCaught: (name, count) => `${name} was caught: ${count} cards.`,
    caught: (name, by, count, ms) => `${by} caught ${name}${ms ? ` by ${seconds(ms)}` : ""}: ${count} cards.`,
  },
};
