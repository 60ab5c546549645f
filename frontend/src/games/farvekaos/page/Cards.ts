import { cardsOf } from "../../../cards/page/Cards";
import { deck } from "../deck";

export const Cards = cardsOf(deck);
