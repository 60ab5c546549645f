import { t as cards } from "../../../cards/texts";
import type { Settings } from "../protocol";
import { t } from "../texts";

export const HOUSE_RULES = ["stacking", "draw_until_playable"] as const;

/** The length and the house rules in force, in a few words each. */
export function describe(settings: Settings): string[] {
  const rules = HOUSE_RULES.filter((rule) => settings[rule]).map((rule) => t.settings[rule]);
  return [cards.target(settings.target), ...rules];
}
