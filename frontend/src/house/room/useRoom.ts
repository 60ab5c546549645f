import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { keepAwake } from "../../base/device/awake";
import { listen } from "../../base/device/listen";
import { forgetRoom, rememberRoom } from "./knownRooms";
import { follow, type Story } from "../../games/farvekaos/story";
import { linkTo, type Role } from "../route";
import { allowSound } from "../../base/sound/synth";
import type { Entrance, Send } from "../../connection/commands";
import { Connection, type Ending, type Status } from "../../connection/connection";

export interface Room {
  story: Story;
  status: Status;
  isHost: boolean;
  send: Send;
}

interface Visit {
  entrance: Entrance | null;
  story?: Story;
  status?: Status;
  ending?: Ending;
}

const GONE_FOR_GOOD = /^(left|removed|not_in_room|room_not_found)$/;

const openSocket = () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);

/** Tells the connection what happens to the page. Returns the way to stop. */
function followPage(connection: Connection): () => void {
  const look = () => (document.hidden ? connection.hidden() : connection.shown());
  if (document.hidden) connection.hidden();
  const stops = [
    listen(document, "visibilitychange", look),
    listen(window, "pageshow", (event) => (event as PageTransitionEvent).persisted && look()),
    listen(window, "online offline", () => connection.networkChanged()),
    listen(document, "touchstart click keydown", () => connection.touched()),
  ];
  return () => stops.forEach((stop) => stop());
}

/** Enters a room and stays in it. `room` is null until the first state, and again after an `ending`. */
export function useRoom(
  role: Role,
  entrance: Entrance | null,
): { room: Room | null; entered: boolean; ending?: Ending } {
  const [visit, setVisit] = useState<Visit>({ entrance });
  const current = useRef<Connection>();

  useEffect(() => {
    if (!entrance) return;
    let now: Visit = { entrance };
    let code = "room" in entrance ? entrance.room : "";
    const update = (change: Partial<Visit>) => setVisit((now = { ...now, ...change }));
    // Kept before it is sent: if the answer is lost to a reload, the seat is still ours.
    if (entrance.action === "join") rememberRoom(role, code, entrance.secret, false);

    const connection = (current.current = new Connection(entrance, openSocket, {
      state(state) {
        code = state.room;
        if (!now.story) history.replaceState(history.state, "", linkTo(role, code));
        if (state.phase !== now.story?.state.phase) {
          rememberRoom(role, code, entrance.secret, state.phase !== "game_over");
        }
        update({ story: follow(now.story, state) });
      },
      status: (status) => update({ status }),
      ended(ending) {
        if (GONE_FOR_GOOD.test(ending.type === "error" ? ending.code : ending.type)) forgetRoom(role, code);
        update({ ending });
      },
    }));
    const stopFollowing = followPage(connection);
    return () => {
      stopFollowing();
      connection.close();
    };
  }, [role, entrance]);

  // Before the room is entered: the tap that enters it may be the only one that a TV gets.
  useEffect(allowSound, []);

  const { story, status = "offline", ending } = visit.entrance === entrance ? visit : ({} as Partial<Visit>);
  const inRoom = !!story && !ending;
  const awake = inRoom && status !== "resting";
  useEffect(() => (awake ? keepAwake() : undefined), [awake]);

  const send = useCallback<Send>((request) => current.current?.send(request) ?? Promise.resolve(null), []);
  const isHost = role === "phone" ? story?.state.host === story?.state.you?.seat : role !== "watcher";
  return { room: inRoom ? { story, status, isHost, send } : null, entered: !!story, ending };
}
