import { useState } from "preact/hooks";
import { Field } from "../../base/controls/Field";
import { LanguageButton } from "../../base/controls/LanguageButton";
import { Page } from "../../base/controls/Page";
import { useElapsed } from "../../base/controls/useElapsed";
import { stored } from "../../base/device/storage";
import type { Trouble } from "../../connection/trouble";
import { SLOW_MS } from "../room/Outside";
import { errorSentence, waitSentence } from "../room/sentences";
import { linkTo, roomCode } from "../route";
import { t } from "../texts";

const lastName = stored<string>("name");

interface Props {
  typed: string;
  refusal?: string;
  busy: boolean;
  trouble?: Trouble;
  onJoin: (room: string, name: string) => void;
}

export function JoinForm({ typed, refusal, busy, trouble, onJoin }: Props) {
  const [code, setCode] = useState(roomCode(typed) ?? typed);
  const [name, setName] = useState(lastName.get() ?? "");
  const [checked, setChecked] = useState(typed !== "");
  const slow = useElapsed(busy ? "joining" : null, SLOW_MS);
  const room = roomCode(code);
  const aboutName = refusal === "bad_name" || refusal === "name_taken";
  const sentence = refusal && errorSentence(refusal);

  function submit(event: Event) {
    event.preventDefault();
    setChecked(true);
    lastName.set(name);
    if (room) onJoin(room, name);
  }

  function changeCode(value: string) {
    setChecked(false);
    setCode(value.includes("=") ? (roomCode(value) ?? value) : value);
  }

  return (
    <Page title={t.join.title} mood="awake">
      <form class="stack" onSubmit={submit}>
        <Field
          label={t.join.code}
          name="rum"
          value={code}
          autocapitalize="characters"
          problem={checked && !room ? t.join.badCode : !aboutName && sentence}
          onChange={changeCode}
        />
        <Field
          label={t.join.name}
          value={name}
          autocapitalize="words"
          problem={aboutName && sentence}
          onChange={setName}
        />
        <button class="button primary large">{busy ? t.link.connecting : t.join.title}</button>
        {(slow || trouble) && <p role="alert">{waitSentence(trouble)}</p>}
      </form>
      <div class="row">
        {room && (
          <a class="button choice" href={linkTo("watcher", room)}>
            {t.join.watch}
          </a>
        )}
        <LanguageButton />
      </div>
    </Page>
  );
}
