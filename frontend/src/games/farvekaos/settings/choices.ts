import type { Settings } from "../protocol";
import { t } from "../texts";

export const HOUSE_RULES = ["stacking", "draw_until_playable"] as const;
export const TARGETS = [0, 250, 500] as const;

/** The length and the house rules in force, in a few words each. */
export function describe(settings: Settings): string[] {
  const rules = HOUSE_RULES.filter((rule) => settings[rule]).map((rule) => t.settings[rule]);
  return [t.settings.target(settings.target), ...rules];
}
