import type { Deck } from "../../cards/deck";
import { Card } from "./art/Card";
import { sorted } from "./cards";
import { cardName } from "../../cards/sentences";
import { t } from "./texts";

export const deck: Deck = { Face: Card, name: cardName, sorted, call: () => t.kaos };
