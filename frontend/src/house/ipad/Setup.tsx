import { useState } from "preact/hooks";
import { Animal } from "../../base/art/Animal";
import { Icon } from "../../base/art/Icon";
import { Logo } from "../../base/art/Logo";
import { Field } from "../../base/controls/Field";
import { recall, remember } from "../../base/device/storage";
import { useElapsed } from "../../base/controls/useElapsed";
import type { ErrorMessage, Settings } from "../../protocol";
import { SLOW_MS } from "../room/Outside";
import { SettingsForm } from "../../games/farvekaos/SettingsForm";
import { t } from "../texts";

const FEWEST = 2;
const MOST = 6;
const PLAIN_RULES: Settings = { stacking: false, draw_until_playable: false, target: 0 };

interface Props {
  /** The server judges the names, and its `detail` says which one it minds. */
  refusal?: ErrorMessage;
  busy: boolean;
  onStart: (names: string[], settings: Settings) => void;
}

export function Setup({ refusal, busy, onStart }: Props) {
  const [names, setNames] = useState(recall("names") ?? ["", ""]);
  const [settings, setSettings] = useState(recall("settings") ?? PLAIN_RULES);
  const [sent, setSent] = useState<string[]>();
  const slow = useElapsed(busy ? "starting" : null, SLOW_MS);
  const standing = sent === names ? refusal : undefined;
  const faulty = Number(/^names\.(\d)/.exec(standing?.detail ?? "")?.[1] ?? -1);
  const sentence = standing && (standing.code === "name_taken" ? t.ipad.sameName : t.errors[standing.code]);

  function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    remember("names", names);
    remember("settings", settings);
    setSent(names);
    onStart(names, settings);
  }

  return (
    <main class="screen page party">
      <form class="setup" onSubmit={submit}>
        <header>
          <a href="/">
            <Logo />
          </a>
          <h1>{t.ipad.title}</h1>
        </header>
        <div class="stack">
          {names.map((name, index) => (
            <div class="entrant" key={index}>
              <Animal animal={index} />
              <Field
                label={t.ipad.player(index + 1)}
                value={name}
                autocapitalize="words"
                problem={index === faulty && sentence}
                onChange={(typed) => setNames(names.map((other, at) => (at === index ? typed : other)))}
              />
              {names.length > FEWEST && (
                <button
                  type="button"
                  class="button round"
                  aria-label={`${t.menu.remove}: ${t.ipad.player(index + 1)}`}
                  onClick={() => setNames(names.filter((_, at) => at !== index))}
                >
                  <Icon name="close" />
                </button>
              )}
            </div>
          ))}
          {names.length < MOST && (
            <button type="button" class="button" onClick={() => setNames([...names, ""])}>
              <Icon name="plus" />
              {t.ipad.add}
            </button>
          )}
        </div>
        <div class="stack">
          <SettingsForm settings={settings} onChange={(change) => setSettings({ ...settings, ...change })} />
          <button class="button primary large">{busy ? t.link.connecting : t.lobby.start}</button>
          {(slow || (faulty < 0 && sentence)) && (
            <p class="problem" role="alert">
              {slow ? t.link.offline : sentence}
            </p>
          )}
        </div>
      </form>
    </main>
  );
}
