import type { da } from "./da";

export const en: typeof da = {
  tagline: "Same suit or same number. And remember to say Last card!",
  facts: ["2–6 players", "10–30 minutes", "From age 6", "Free"],
  ways: {
    tv: "This screen is the card table, and your phone is your hand. 2–6 players.",
    phones: "Make a room here, and let the others scan your screen. 2–6 players.",
    ipad: "It goes round the table, and only you see your cards. 2–6 players.",
  },
  steps: [
    ["Get 5 cards", "Two players get 7. The screen shuffles and deals."],
    ["Play one that fits", "The same suit or the same number. If nothing fits, draw up to three."],
    ["An 8 changes suit", "The golden 8 fits on anything, and you name the new suit."],
    ["Press Last card!", "When you have just one left. Or else you can be caught."],
    ["Finish first", "You score all the cards that the others hold."],
  ],
  rules: {
    cards: [
      "The cards",
      "An ordinary deck of 52 in four suits: hearts, clubs, diamonds and spades. A is the ace, J the jack, Q the queen and K the king.",
      "Two players get 7 cards each, and more get 5. A card that is not an 8 is turned up.",
      "Who starts is drawn by lot, and the next player starts the next round. Play is always clockwise.",
    ],
    turn: [
      "Your turn",
      "Play a card of the suit in force, or with the same number or picture as the top card.",
      "If nothing fits, draw until a card does, but three at most. You may play that card or keep it. If none of them fits, your turn is over.",
      "You may not draw while you hold a card that fits. When the pile is empty, all but the top discard are shuffled.",
    ],
    eights: [
      "The 8s",
      "An 8 fits on anything, and you name the suit that the next player must follow. No other card does anything special.",
      "You may go out on an 8. Then you name no suit.",
    ],
    race: [
      "Last card! and Catch!",
      "Last card! is a button. Press it just before or just after you get down to one card. If someone presses Catch! first, you draw 3 cards.",
      "You have a second’s head start, and the next player waits for three seconds. Once they have played, you are safe.",
      "On one iPad, both buttons are on the cover. A little help, in the menu, gives three seconds’ head start, and Last card! lights up when it is time.",
    ],
    winning: [
      "Who wins?",
      "The first with no cards wins the round, and scores the others’ cards. An 8 counts 50, a picture 10 and an ace 1. The rest count their number.",
      "You play one round, or until someone has at least 100 or 250 points. Equal scores share the win.",
    ],
    several: [
      "House rule: Several of a kind",
      "Cards with the same number or picture may be played together. Tap one that fits, and then the others. The last will lie on top.",
      "A drawn card that fits may take others with it. Several 8s name one suit.",
      "If that leaves you one card, press Last card! If it leaves none, you have won.",
    ],
    people: [
      "The host, and coming and going",
      "The host is the first who came in. The host starts the game, and can skip a player who is away.",
      "If you come during a round, you are in the next. If you leave, your cards go under the pile. If you lose your connection, your seat waits for you.",
    ],
  },
};
