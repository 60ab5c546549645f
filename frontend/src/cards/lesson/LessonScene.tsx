import type { ComponentChildren } from "preact";
import { Animal } from "../../base/art/Animal";
import { Crown } from "../../base/art/Crown";
import { NIGHT, WHITE } from "../../base/art/palette";
import type { Deck } from "../deck";
import type { Card as CardName } from "../protocol";
import { Megaphone, Net } from "../race/pictures";
import { t } from "../texts";
import type { Match, Scene } from "./script";

/** A centre on a stage of 18 by 9 em, and a tilt. */
type Spot = [x: number, y: number, tilt?: number];

const DECK: Spot = [2.2, 2.3];
const PILE: Spot = [6, 2.3];
const SIGN: Spot = [10.3, 2.3];
const BUTTON: Spot = [12.8, 6.7];
const ME: Spot = [2.2, 6.7];
const RIVAL: Spot = [15.7, 1.9];
const RESTING: Spot = [16.5, 10.5];

const FOX = 0;
const FROG = 1;

const FINGER = (
  <svg class="finger" viewBox="0 0 40 52">
    <path
      d="M11 30V7a4.5 4.5 0 0 1 9 0V20q6-2 8 2 9-1 9 7V38q0 12-13 12-8 0-12-6L3 33q1-7 8 1Z"
      fill={WHITE}
      stroke={NIGHT}
      stroke-width="3"
    />
  </svg>
);

function spotOf(card: CardName, { pile, hand, rival }: Scene): Spot {
  if (pile.includes(card)) return [PILE[0], PILE[1], ((pile.indexOf(card) * 7) % 17) - 8];
  if (hand.includes(card)) return [5.6 + hand.indexOf(card) * 2.9, 6.7];
  return rival.includes(card) ? [13.4 - rival.indexOf(card) * 1.1, 2.2, -8 * rival.indexOf(card)] : DECK;
}

function Placed({
  at: [x, y, tilt = 0],
  class: name = "",
  layer,
  children,
}: {
  at: Spot;
  class?: string;
  layer?: number;
  children?: ComponentChildren;
}) {
  const transform = `translate(${x}em, ${y}em) translate(-50%, -50%) rotate(${tilt}deg)`;
  return (
    <span class={name} style={{ transform, zIndex: layer }}>
      {children}
    </span>
  );
}

export interface Staging {
  deck: Deck;
  /** Two signs, for either side of an equals sign, that show why a card fits. */
  likeness: (match: Match) => ComponentChildren[];
}

export function LessonScene({ scene, cast, deck, likeness }: Staging & { scene: Scene; cast: CardName[] }) {
  const { caption, pile, rival, finger, wrong, match, button, cheer } = scene;
  const [left, right] = match ? likeness(match) : [];
  const [x, y] = !finger ? RESTING : finger === "button" ? BUTTON : spotOf(finger, scene);
  return (
    <span class={`picture lesson-stage ${match ? "explaining" : ""}`} aria-hidden="true">
      {cast.map((card) => {
        const faceUp = pile.includes(card) || scene.hand.includes(card);
        const look = wrong?.includes(card)
          ? "wrong"
          : match?.[0] === card
            ? "right"
            : rival.includes(card)
              ? "rivals"
              : "";
        return (
          <Placed key={card} at={spotOf(card, scene)} class={look} layer={pile.indexOf(card) + 1}>
            {faceUp ? <deck.Face card={card} /> : <deck.Back />}
          </Placed>
        );
      })}
      <Placed at={DECK}>
        <deck.Back />
      </Placed>
      <Placed at={ME} class={cheer ? "cheering" : ""}>
        <Animal animal={FOX} mood={cheer ? "happy" : wrong ? "dizzy" : "awake"} />
      </Placed>
      <Placed at={[ME[0], ME[1] - 1.9]} layer={1}>
        {scene.hand.length === 0 && <Crown />}
      </Placed>
      <Placed at={RIVAL}>
        <Animal animal={FROG} mood={caption === "fang" ? (cheer ? "dizzy" : "asleep") : "awake"} />
      </Placed>
      <Placed at={SIGN}>
        {match && (
          <span class="likeness" key={match.join()}>
            {left}
            <i />
            {right}
          </span>
        )}
      </Placed>
      <Placed at={BUTTON}>
        {button && (
          <b class={`shout-button is-${button}`}>
            {button === "kaos" ? <Megaphone /> : <Net />}
            {button === "kaos" ? deck.call() : t.fang}
          </b>
        )}
      </Placed>
      <Placed at={[x + 0.7, y + 1.9]} layer={cast.length + 1}>
        {FINGER}
      </Placed>
    </span>
  );
}
