import type { da } from "./da";

const cards = (count: number) => `${count} ${count === 1 ? "card" : "cards"}`;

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
};
