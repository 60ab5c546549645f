import { Animal } from "../../base/art/Animal";
import { NIGHT } from "../../base/art/palette";
import { Shape } from "../../base/art/Shape";
import { animalOf } from "../../house/room/story";
import { CardBack } from "../../games/farvekaos/art/Card";
import { Glyph } from "../../games/farvekaos/art/Glyph";
import type { Story } from "../../games/farvekaos/story";
import type { Banner } from "./banners";
import "./pictures.css";
import "./finish.css";

interface Props {
  banner: Banner;
  story: Story;
}

export function Picture({ banner: { kind, seat = -1, rival = -1, colour }, story }: Props) {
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
          {glyph}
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
              <Animal animal={catcher.avatar} mood={kind === "caught" ? "happy" : "awake"} />
            ) : (
              <i>!</i>
            )}
          </span>
        </div>
      );
    }
  }
}
