import { Animal } from "../../../base/art/Animal";
import { NIGHT } from "../../../base/art/palette";
import { Shape } from "../../../base/art/Shape";
import { Fit } from "../../../base/controls/Fit";
import { animalOf } from "../../../house/room/story";
import { CardBack } from "../art/Card";
import { Glyph } from "../art/Glyph";
import type { Story } from "../story";
import type { Moment } from "./moments";
import "./moments.css";
import "./finish.css";

interface Props {
  moment: Moment;
  story: Story;
}

function Picture({ moment: { kind, seat = -1, rival = -1, colour }, story }: Props) {
  const animal = animalOf(story, seat);
  const glyph = (
    <svg class="glyph" viewBox="-27 -27 54 54">
      <Glyph face={kind} ink={NIGHT} />
    </svg>
  );
  switch (kind) {
    case "colour":
      return colour ? <Shape colour={colour} /> : null;
    case "reverse":
      return glyph;
    case "kaos":
      return <Animal animal={animal} mood="happy" />;
    case "skip":
      return (
        <>
          <Animal animal={animal} mood="dizzy" />
          <i class="leaper" />
        </>
      );
    case "cards":
    case "stack":
      return (
        <>
          <CardBack />
          <CardBack />
          <CardBack />
          <Animal animal={animal} mood={kind === "cards" ? "dizzy" : "awake"} />
        </>
      );
    default: {
      const catcher = story.players[rival];
      return (
        <div class="track">
          <span class="caller">
            <Animal
              animal={animal}
              mood={kind === "safe" ? "happy" : kind === "caught" ? "dizzy" : "awake"}
            />
          </span>
          <span class="catcher">
            {catcher ? (
              <Animal animal={catcher.animal} mood={kind === "caught" ? "happy" : "awake"} />
            ) : (
              <i>!</i>
            )}
          </span>
        </div>
      );
    }
  }
}

/** It lies over the table and takes no taps, so it never delays a move. Screen readers get the news instead. */
export function MomentBanner({ moment, story }: { moment: Moment | null; story: Story }) {
  if (!moment) return null;
  return (
    <div class="moment" aria-hidden="true">
      <div key={moment.key} class={`banner is-${moment.kind}`}>
        <div class="picture">
          <Picture moment={moment} story={story} />
        </div>
        <div class="words">
          <Fit class="title">{moment.title}</Fit>
          {moment.detail && <Fit class="detail">{moment.detail}</Fit>}
        </div>
      </div>
    </div>
  );
}
