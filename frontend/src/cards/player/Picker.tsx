import { Icon } from "../../base/art/Icon";
import { COLOURS } from "../../base/art/palette";
import { Shape } from "../../base/art/Shape";
import { useFirstFocus } from "../../base/controls/useFirstFocus";
import { t as house } from "../../house/texts";
import type { Colour } from "../../games/farvekaos/protocol";
import { t } from "../../games/farvekaos/texts";
import "./picker.css";

interface Props {
  onPick: (colour: Colour) => void;
  onCancel: () => void;
}

/** It leaves the hand in view, to choose by, and Kaos! free. */
export function Picker({ onPick, onCancel }: Props) {
  const cancel = useFirstFocus();
  return (
    <div
      class="picker"
      role="group"
      aria-label={t.table.pickColour}
      onKeyDown={(event) => event.key === "Escape" && onCancel()}
    >
      <div>
        <h2>{t.table.pickColour}</h2>
        <button ref={cancel} class="button" onClick={onCancel}>
          <Icon name="close" />
          {house.menu.cancel}
        </button>
      </div>
      {COLOURS.map((colour) => (
        <button key={colour} class="button colour" data-colour={colour} onClick={() => onPick(colour)}>
          <Shape colour={colour} />
          {t.colours[colour]}
        </button>
      ))}
    </div>
  );
}
