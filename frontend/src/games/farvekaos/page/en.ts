import type { da } from "./da";

export const en: typeof da = {
  tagline: "Be the first to lose your cards. And remember to shout Kaos!",
  facts: ["2–8 players", "15–40 minutes", "Age 6 and up", "Free"],
  ways: {
    tv: "This screen is the table. Everyone holds their cards on a phone. 2–8 players.",
    phones: "No TV? Make a room here, and let the others scan your screen. 2–8 players.",
    ipad: "Pass it round. Only the player in turn sees their cards. 2–6 players.",
  },
  steps: [
    ["Get 7 cards", "The screen shuffles, deals and turns up a number card."],
    ["Play one that fits", "The same colour, the same number or the same picture."],
    ["Or else draw", "If the new card fits, you may play it at once."],
    ["Press Kaos!", "Press the button when you play your last card but one. Or you may be caught."],
    ["Finish first", "Then you score for all the cards that the others hold."],
  ],
  questionsTitle: "What people ask",
  questions: [
    [
      "How do you play?",
      "Take turns to play a card with the same colour, number or picture as the top one. If you cannot, draw one. The first with no cards wins the round. There is no app to fetch and nothing to sign up for.",
    ],
    [
      "What do the action cards do?",
      "Jump over takes the next player’s turn. Turn around reverses the play. Draw 2 gives the next player two cards. Colour change lets you pick the colour, and Colour change + 4 also gives the next player four cards. Both Draw 2 and + 4 cost the next player their turn.",
    ],
    [
      "When do I shout Kaos!?",
      "Press the Kaos! button when you play your last card but one: just before or just after. If someone presses Catch! first, you draw two cards.",
    ],
    [
      "How do you score?",
      "The winner of a round scores for the cards that the others hold. Number cards count their number, a Colour change 50, and the other action cards 20.",
    ],
    [
      "Can we use house rules?",
      "Yes, there are two: Stack draw cards, and Draw until one fits. Turn them on before you start.",
    ],
    [
      "How many can play?",
      "2–8 on a phone each, with or without a TV, and 2–6 on one iPad. Anyone who is late joins from the next round.",
    ],
    [
      "Can I play alone?",
      "No, there are no computer players. The screen deals and counts, but you choose every card.",
    ],
  ],
  actionsTitle: "Action cards",
  actions: {
    skip: "The next player misses a turn.",
    reverse: "Play goes the other way. With two players it works as Jump over.",
    draw2: "The next player draws 2 cards and misses a turn.",
    wild: "Fits on anything. You pick the new colour.",
    wild4: "Fits on anything. You pick the colour, and the next player draws 4 cards and misses a turn.",
  },
  rules: {
    cards: [
      "The cards",
      "There are four colours, each with its own shape: red heart, yellow star, blue circle and purple diamond.",
      "There are 108 cards. Each colour has one 0 and two each of 1–9, Jump over, Turn around and Draw 2. There are four of Colour change and four of Colour change + 4.",
      "Everyone gets 7 cards, and a number card is turned up.",
      "Who starts is drawn by lot. The next player starts the next round. A round always begins clockwise.",
    ],
    turn: [
      "Your turn",
      "Play a card with the same colour, number or picture as the top one. You can always play a Colour change.",
      "If nothing fits, draw one card. If it fits, you may play it or keep it. If not, your turn is over.",
      "You may not draw while you hold a card that fits.",
      "When the pile is empty, the played cards except the top one are shuffled. If there are still too few, you get what there is.",
    ],
    race: [
      "Kaos! and Catch!",
      "Kaos! is a button: shouting is not enough. Press it just before or just after you play your last card but one. If someone presses Catch! first, you draw 2 cards.",
      "You can call before the card on your own turn, holding two cards of which one fits. The call lapses unless that move leaves you with one card.",
      "You have a head start of one second. Unless you have called, the next move waits three seconds, so the others have time to catch you.",
      "Once the next move is made, you are safe. If you come down to one card again, you must call again.",
      "Being caught costs 2 cards, however many press. Nobody can catch themselves. A press at the wrong time costs nothing.",
      "The finger that lands first wins. In a dead heat, Kaos! wins.",
      "On one iPad both buttons are on the cover: you press Kaos!, and the others may press Catch!",
      "Turn on A little help in the menu for a head start of three seconds, and Kaos! lights up when it is time. The host can turn it on for anyone who needs it. A heart shows who has it.",
    ],
    winning: [
      "Who wins?",
      "The first with no cards wins the round and scores for the others’ cards. Number cards count their number. Jump over, Turn around and Draw 2 count 20. Both kinds of Colour change count 50.",
      "If the last card is Draw 2 or Colour change + 4, the next player first draws, with the whole stack beneath it, and those cards count.",
      "Play one round, or until someone has at least 250 or 500 points. The highest score wins.",
      "Equal scores share the win.",
    ],
    house: [
      "House rules",
      "Stack draw cards: Draw 2 may go on Draw 2, and Colour change + 4 on either kind. Draw 2 may not go on Colour change + 4. The first player who does not add to the stack draws all of it and misses a turn.",
      "While a stack is waiting, nothing else fits. You may always take the stack instead of adding to it.",
      "Draw until one fits: if nothing fits, draw until a card fits or there are no more.",
      "You may play that card or keep it. The rule does not apply to penalty cards.",
    ],
    host: [
      "The host",
      "The host picks the house rules and starts the game. It is whoever joined first on a phone, and the host can hand the job on. The TV and the iPad can do what the host can.",
      "If you are away, or have not moved for 30 seconds, the host can skip your turn or let you change phones. If it is the host who is away, the others can.",
      "The host can end the game early. The round then gives no points.",
    ],
    people: [
      "When people come and go",
      "If you arrive during a round, you play from the next. If you leave, your cards go under the pile. If only one player is left, the round ends with no points. With fewer than two in the room, the game starts over.",
      "If you lose your connection, your seat, cards and score wait for you.",
    ],
  },
};
