// For the smallest, who need help with their hand: the iPad goes from one player to the next with no cover.
import { useState } from "preact/hooks";
import { Switch } from "../../base/controls/Switch";
import { stored } from "../../base/device/storage";
import { t } from "./texts";

const choice = stored<boolean>("openCards");

export const hasOpenCards = () => choice.get() === true;

/** The choice is the iPad's own: the server deals and answers the same either way. */
export function OpenCardsSwitch() {
  const [on, setOn] = useState(hasOpenCards);
  function change(open: boolean) {
    choice.set(open);
    setOn(open);
  }
  return <Switch label={t.openCards} explanation={t.noCover} on={on} onChange={change} />;
}
