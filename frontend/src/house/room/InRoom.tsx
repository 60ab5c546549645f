import type { ComponentChildren } from "preact";
import { Words } from "../../base/art/Words";
import type { Room } from "./useRoom";
import { MainButton } from "../../base/controls/MainButton";
import { Page } from "../../base/controls/Page";
import { Toast } from "../../base/controls/Toast";
import { cardName, nameOf, newsOf } from "../../games/farvekaos/sentences";
import type { Story } from "../../games/farvekaos/story";
import { headlineOf } from "../results/headline";
import { useSounds } from "../../games/farvekaos/sound/sounds";
import { t } from "../texts";
import "./room.css";

function announcement(story: Story, me?: number): string {
  const { phase, table } = story.state;
  if (!table) return newsOf(story);
  if (phase !== "playing") return `${newsOf(story)} ${headlineOf(story)}`;
  const turn = table.turn === me ? t.table.yourTurn : `${t.table.turn(nameOf(story, table.turn))}.`;
  const catchable = table.race?.status === "open" ? t.hint.oneCard(nameOf(story, table.race.seat)) : "";
  return `${newsOf(story)} ${turn} ${t.table.top(cardName(table.top))}, ${t.colours[table.colour]}. ${catchable}`;
}

interface Props {
  room: Room;
  /** A phone's own seat. */
  me?: number;
  children: ComponentChildren;
}

/** What every device has around its screens: sound, a voice for screen readers, and word of the connection. */
export function InRoom({ room: { story, status }, me, children }: Props) {
  useSounds(story, me);
  if (status === "resting") {
    // The touch itself wakes the connection. The button is something to aim at.
    return (
      <Page title={t.link.resting} mood="asleep">
        <MainButton onClick={() => undefined}>{t.link.wake}</MainButton>
      </Page>
    );
  }
  return (
    <>
      {children}
      <p class="spoken" role="status">
        <Words text={announcement(story, me)} />
      </p>
      <Toast offline={status === "offline"} />
    </>
  );
}
