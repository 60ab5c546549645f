// A device's secrets, one for each role in each room: a laptop can be the TV in one tab and a phone in another.
import type { Entrance } from "../../connection/commands";
import type { Role } from "../route";
import { recall, remember } from "../../base/device/storage";

export interface KnownRoom {
  role: Role;
  room: string;
  secret: string;
  underWay: boolean;
  seen: number;
}

const MOST_ROOMS = 12;
const ROOM_LIFE_MS = 24 * 60 * 60 * 1000;

function knownRooms(): KnownRoom[] {
  const rooms = recall("rooms");
  return Array.isArray(rooms) ? rooms : [];
}

const allBut = (role: Role, room: string) =>
  knownRooms().filter((known) => known.role !== role || known.room !== room);

export function secretFor(role: Role, room: string | null): string | undefined {
  return knownRooms().find((known) => known.role === role && known.room === room)?.secret;
}

/** How to resume in a room that this device has been in. */
export function wayBack(role: Role, room: string | null): Entrance | null {
  const secret = secretFor(role, room);
  return room && secret ? { action: "resume", room, secret } : null;
}

export function rememberRoom(role: Role, room: string, secret: string, underWay: boolean): void {
  const latestFirst = [{ role, room, secret, underWay, seen: Date.now() }, ...allBut(role, room)];
  remember("rooms", latestFirst.slice(0, MOST_ROOMS));
}

export function forgetRoom(role: Role, room: string): void {
  remember("rooms", allBut(role, room));
}

export function gamesUnderWay(): KnownRoom[] {
  return knownRooms().filter(({ underWay, seen }) => underWay && Date.now() - seen < ROOM_LIFE_MS);
}
