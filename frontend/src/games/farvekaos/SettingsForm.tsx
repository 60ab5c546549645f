import { Switch } from "../../base/controls/Switch";
import type { SettingsProps } from "../../house/game";
import { t as house } from "../../house/texts";
import type { Settings } from "./protocol";
import { t } from "./texts";

const HOUSE_RULES = ["stacking", "draw_until_playable"] as const;
const TARGETS = [0, 250, 500] as const;

/** The length and the house rules in force, in a few words each. */
export function describe(settings: Settings): string[] {
  const rules = HOUSE_RULES.filter((rule) => settings[rule]).map((rule) => t.settings[rule]);
  return [t.settings.target(settings.target), ...rules];
}

export function SettingsForm({ settings, onChange }: SettingsProps<Settings>) {
  return (
    <div class="stack settings">
      <div class="stack" role="group" aria-label={house.settings.houseRules}>
        {HOUSE_RULES.map((rule) => (
          <Switch
            key={rule}
            label={t.settings[rule]}
            on={settings[rule]}
            onChange={(on) => onChange({ [rule]: on })}
          />
        ))}
      </div>
      <div class="row" role="group" aria-label={t.settings.length}>
        {TARGETS.map((target) => (
          <button
            key={target}
            type="button"
            class="button choice"
            aria-pressed={settings.target === target}
            onClick={() => onChange({ target })}
          >
            {t.settings.target(target)}
          </button>
        ))}
      </div>
    </div>
  );
}
