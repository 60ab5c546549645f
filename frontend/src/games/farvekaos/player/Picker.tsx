import { Icon } from "../../../base/art/Icon";
import { Shape } from "../../../base/art/Shape";
import { useFirstFocus } from "../../../base/controls/useFirstFocus";
import { COLOURS } from "../cards";
import type { Colour } from "../../../protocol";
import { t } from "../../../house/texts";

interface Props {
  locked: boolean;
  onPick: (colour: Colour) => void;
  onCancel: () => void;
}

/** It covers the hand and nothing else, so Kaos! stays free. */
export function Picker({ locked, onPick, onCancel }: Props) {
  const cancel = useFirstFocus();
  return (
    <div
      class={`picker ${locked ? "unsettled" : ""}`}
      role="group"
      aria-label={t.table.pickColour}
      onKeyDown={(event) => event.key === "Escape" && onCancel()}
    >
      <h2>{t.table.pickColour}</h2>
      <button ref={cancel} class="button" onClick={onCancel}>
        <Icon name="close" />
        {t.menu.cancel}
      </button>
      {COLOURS.map((colour) => (
        <button key={colour} class="button colour" data-colour={colour} onClick={() => onPick(colour)}>
          <Shape colour={colour} />
          {t.colours[colour]}
        </button>
      ))}
    </div>
  );
}
