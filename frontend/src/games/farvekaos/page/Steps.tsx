import { Animal } from "../../../base/art/Animal";
import { CardBack } from "../art/Card";
import { t as game } from "../texts";
import { Cards } from "./Cards";
import { t } from "./texts";

export function Steps() {
  const pictures = [
    <Cards cards={["red-3", "yellow-6", "purple-9"]} />,
    <Cards cards={["blue-7", "red-7"]} />,
    <CardBack />,
    <span class="call">{game.kaos}</span>,
    <Animal animal={4} mood="happy" />,
  ];
  return (
    <ol class="steps">
      {t.steps.map(([title = "", text], index) => (
        <li key={title}>
          <div>{pictures[index]}</div>
          <p>
            <b>{`${index + 1}. ${title}`}</b> {text}
          </p>
        </li>
      ))}
    </ol>
  );
}
