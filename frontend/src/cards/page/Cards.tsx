import { Card } from "../../games/farvekaos/art/Card";
import { cardName } from "../sentences";

/** A few cards as an illustration. */
export function Cards({ cards, class: name = "" }: { cards: string[]; class?: string }) {
  return (
    <span class={`cards ${name}`} role="img" aria-label={cards.map(cardName).join(", ")}>
      {cards.map((card) => (
        <Card key={card} card={card} />
      ))}
    </span>
  );
}
