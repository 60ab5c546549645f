import { useState } from "preact/hooks";
import { Icon } from "../../base/art/Icon";
import type { Room } from "../room/useRoom";
import { Dialog } from "../../base/controls/Dialog";
import { LanguageButton } from "../../base/controls/LanguageButton";
import { Switch } from "../../base/controls/Switch";
import { ask, refuse } from "../../base/controls/Toast";
import { useAway } from "../room/useAway";
import { isMuted, setMuted } from "../../base/sound/synth";
import { t } from "../texts";
import { Confirm, type Grave } from "./Confirm";
import { Roster } from "./Roster";
import { RulesDialog } from "./RulesDialog";

function Preferences({ onRules }: { onRules: () => void }) {
  const [sound, setSound] = useState(!isMuted());
  function changeSound(on: boolean) {
    setMuted(!on);
    setSound(on);
  }
  return (
    <div class="row preferences">
      <Switch label={t.menu.sound} on={sound} onChange={changeSound} />
      <button class="button choice" onClick={onRules}>
        {t.menu.rules}
      </button>
      <LanguageButton onMissing={() => refuse(t.link.notLoaded)} />
    </div>
  );
}

export function Menu({ room }: { room: Room }) {
  const [open, setOpen] = useState<"menu" | "rules" | Grave | null>(null);
  const { state } = room.story;
  const { phase, table, mode } = state;
  const stalled = useAway(state);
  const close = () => setOpen(null);
  const grave = (action: "end" | "leave") => (
    <button class="button" onClick={() => setOpen({ action })}>
      {t.menu[action]}
    </button>
  );
  function skip(step: number) {
    void ask(room, { action: "skip", step });
    close();
  }
  return (
    <>
      <button class="button round menu-button" aria-label={t.menu.title} onClick={() => setOpen("menu")}>
        <Icon name="menu" />
      </button>
      {open === "menu" && (
        <Dialog title={mode === "tv" ? `${t.join.code} ${state.room}` : t.menu.title} onClose={close}>
          <Preferences onRules={() => setOpen("rules")} />
          <Roster state={state} isHost={room.isHost} stalled={stalled} onAsk={setOpen} />
          {mode === "ipad" && room.isHost && table && phase === "playing" && (
            <button class="button" onClick={() => skip(table.step)}>
              {t.menu.skip}
            </button>
          )}
          {room.isHost && (phase === "playing" || phase === "round_over") && grave("end")}
          {mode === "tv" && state.you && grave("leave")}
          <a class="button" href="/">
            {t.link.front}
          </a>
        </Dialog>
      )}
      {open === "rules" && <RulesDialog onClose={close} />}
      {open && typeof open === "object" && <Confirm room={room} request={open} onClose={close} />}
    </>
  );
}
