import { Switch } from "../../base/controls/Switch";
import type { SettingsProps } from "../../house/game";
import { t as house } from "../../house/texts";
import type { Settings } from "../../games/farvekaos/protocol";
import { t } from "../../games/farvekaos/texts";
import { HOUSE_RULES, TARGETS } from "../../games/farvekaos/settings/choices";
import { t as explained } from "../../games/farvekaos/settings/texts";

export function SettingsForm({ settings, onChange }: SettingsProps<Settings>) {
  return (
    <div class="stack settings">
      <div class="stack" role="group" aria-label={house.settings.houseRules}>
        {HOUSE_RULES.map((rule) => (
          <Switch
            key={rule}
            label={t.settings[rule]}
            explanation={explained[rule]}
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
