import { useState } from "preact/hooks";
import { Animal } from "../../base/art/Animal";
import { Icon } from "../../base/art/Icon";
import { Logo } from "../../base/art/Logo";
import { Field } from "../../base/controls/Field";
import { useElapsed } from "../../base/controls/useElapsed";
import { stored } from "../../base/device/storage";
import { type ErrorMessage, MIN_SEATS } from "../../connection/protocol";
import type { Game } from "../game";
import { SLOW_MS } from "../room/Outside";
import { errorSentence } from "../room/sentences";
import { t as house } from "../texts";
import { t } from "./texts";

const lastNames = stored<string[]>("names");
const lastSettings = stored<object>("settings");

interface Props {
  game: Game;
  /** The server judges the names, and its `detail` says which one it minds. */
  refusal?: ErrorMessage;
  busy: boolean;
  onStart: (names: string[], settings: object) => void;
}

export function Setup({ game, refusal, busy, onStart }: Props) {
  const [names, setNames] = useState(lastNames.get() ?? ["", ""]);
  const [settings, setSettings] = useState(lastSettings.get() ?? game.defaultSettings);
  const [sent, setSent] = useState<string[]>();
  const slow = useElapsed(busy ? "starting" : null, SLOW_MS);
  const standing = sent === names ? refusal : undefined;
  const faulty = Number(/^names\.(\d)/.exec(standing?.detail ?? "")?.[1] ?? -1);
  const sentence = standing && (standing.code === "name_taken" ? t.sameName : errorSentence(standing.code));

  function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    lastNames.set(names);
    lastSettings.set(settings);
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
          <h1>{t.title}</h1>
        </header>
        <div class="stack">
          {names.map((name, index) => (
            <div class="entrant" key={index}>
              <Animal animal={index} />
              <Field
                label={t.player(index + 1)}
                value={name}
                autocapitalize="words"
                problem={index === faulty && sentence}
                onChange={(typed) => setNames(names.map((other, at) => (at === index ? typed : other)))}
              />
              {names.length > MIN_SEATS && (
                <button
                  type="button"
                  class="button round"
                  aria-label={`${t.remove}: ${t.player(index + 1)}`}
                  onClick={() => setNames(names.filter((_, at) => at !== index))}
                >
                  <Icon name="close" />
                </button>
              )}
            </div>
          ))}
          {names.length < game.ipadSeats && (
            <button type="button" class="button" onClick={() => setNames([...names, ""])}>
              <Icon name="plus" />
              {t.add}
            </button>
          )}
        </div>
        <div class="stack">
          <game.SettingsForm
            settings={settings}
            onChange={(change) => setSettings({ ...settings, ...change })}
          />
          <button class="button primary large">{busy ? house.link.connecting : house.lobby.start}</button>
          {(slow || (faulty < 0 && sentence)) && (
            <p class="problem" role="alert">
              {slow ? house.link.offline : sentence}
            </p>
          )}
        </div>
      </form>
    </main>
  );
}
