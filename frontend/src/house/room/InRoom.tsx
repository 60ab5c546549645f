import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Words } from "../../base/art/Words";
import { preload } from "../../base/controls/lazy";
import { MainButton } from "../../base/controls/MainButton";
import { Page } from "../../base/controls/Page";
import { Toast } from "../../base/controls/Toast";
import type { Game } from "../game";
import { headlineOf } from "../results/headline";
import { t } from "../texts";
import { TUNES } from "../tunes";
import { waitSentence } from "./sentences";
import type { Story } from "./story";
import type { Room } from "./useRoom";
import "./room.css";

/** By now the screen has all that it needs, and the network is free for the rest. */
const PRELOAD_AFTER_MS = 1000;

function announcement({ game, story }: Room, me?: number): string {
  const { phase } = story.state;
  if (phase === "lobby") return game.news(story);
  return `${game.news(story)} ${phase === "playing" ? game.announcement(story, me) : headlineOf(story)}`;
}

/** A phone sounds only what concerns its own seat. The TV and the iPad sound everything. */
function sound(game: Game, story: Story, me?: number): void {
  game.sound(story, me);
  if (me === undefined && story.fresh.some(({ type }) => type === "joined")) TUNES.join();
}

interface Props {
  room: Room;
  /** A phone's own seat. */
  me?: number;
  children: ComponentChildren;
}

/** What every device has around its screens: sound, a voice for screen readers, and word of the connection. */
export function InRoom({ room, me, children }: Props) {
  const { game, story, status, trouble } = room;
  useEffect(() => sound(game, story, me), [game, story, me]);
  useEffect(() => {
    const timer = setTimeout(preload, PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [game]);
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
        <Words text={announcement(room, me)} />
      </p>
      <Toast standing={status === "offline" || trouble ? waitSentence(trouble) : undefined} />
    </>
  );
}
