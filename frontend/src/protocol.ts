// Generated from src/farvekaos/protocol by `make types`. Do not edit.

export const HEAD_START_MS = 1000;
export const RACE_WAIT_MS = 3000;
export const AWAY_MS = 30000;
export const NAME_LENGTH = 16;
export const CODE_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ";
export const CODE_LENGTH = 5;
export const ERROR_CODES = [
  "bad_request",
  "too_large",
  "rate_limited",
  "room_not_found",
  "room_full",
  "room_too_new",
  "room_damaged",
  "bad_name",
  "name_taken",
  "not_in_room",
  "removed",
  "replaced",
  "not_host",
  "wrong_phase",
  "too_few_players",
  "not_away",
  "stale_step",
  "try_again",
  "not_your_turn",
  "not_in_hand",
  "does_not_fit",
  "colour_required",
  "must_play",
  "nothing_to_keep",
  "already_drawn",
  "race_pending",
  "nothing_to_call",
  "nothing_to_catch",
  "too_early",
  "too_late"
] as const;

export type ErrorCode = ErrorMessage["code"];
export type GameEvent = State["events"][number];
export type Colour = Table["colour"];
export type Phase = State["phase"];
export type Mode = State["mode"];
export type Card = Table["top"];

export type Command = Create | Join | Watch | Resume | Play | Draw | Keep | Kaos | Fang | Configure | Start | Skip | Free | Remove | End | Leave | Sync;

export interface Configure {
  id: string;
  room: string;
  action: "configure";
  settings: SettingsChange;
}

export interface Create {
  id: string;
  action: "create";
  mode: "tv" | "ipad";
  secret: string;
  settings?: SettingsChange | null;
  names?: Array<string> | null;
}

export interface Draw {
  id: string;
  room: string;
  action: "draw";
  step: number;
}

export interface End {
  id: string;
  room: string;
  action: "end";
}

export interface Fang {
  id: string;
  room: string;
  action: "fang";
  race: number;
}

export interface Free {
  id: string;
  room: string;
  action: "free";
  seat: number;
}

export interface Join {
  id: string;
  room: string;
  action: "join";
  secret: string;
  name: string;
}

export interface Kaos {
  id: string;
  room: string;
  action: "kaos";
  seat?: number | null;
}

export interface Keep {
  id: string;
  room: string;
  action: "keep";
  step: number;
}

export interface Leave {
  id: string;
  room: string;
  action: "leave";
}

export interface Play {
  id: string;
  room: string;
  action: "play";
  step: number;
  card: string;
  colour?: "red" | "yellow" | "blue" | "purple" | null;
  kaos?: boolean | null;
}

export interface Remove {
  id: string;
  room: string;
  action: "remove";
  seat: number;
}

export interface Resume {
  id: string;
  room: string;
  action: "resume";
  secret: string;
}

export interface SettingsChange {
  stacking?: boolean | null;
  draw_until_playable?: boolean | null;
  target?: 0 | 250 | 500 | null;
}

export interface Skip {
  id: string;
  room: string;
  action: "skip";
  step: number;
}

export interface Start {
  id: string;
  room: string;
  action: "start";
}

export interface Sync {
  id: string;
  room: string;
  action: "sync";
}

export interface Watch {
  id: string;
  room: string;
  action: "watch";
  secret: string;
}

export type Message = State | ErrorMessage | Left;

export interface CalledKaos {
  seat: number;
  type: "kaos";
}

export interface CameBack {
  seat: number;
  type: "back";
}

export interface Caught {
  seat: number;
  by: number | null;
  type: "caught";
}

export interface Configured {
  type: "configured";
}

export interface Dealt {
  type: "dealt";
}

export interface Drew {
  seat: number;
  count: number;
  why: "nothing_fits" | "owed" | "card" | "caught" | "skipped";
  by: number | null;
  type: "drew";
}

export interface Ended {
  by: number | null;
  type: "ended";
}

export interface ErrorMessage {
  type: "error";
  ack: string | null;
  code: "bad_request" | "too_large" | "rate_limited" | "room_not_found" | "room_full" | "room_too_new" | "room_damaged" | "bad_name" | "name_taken" | "not_in_room" | "removed" | "replaced" | "not_host" | "wrong_phase" | "too_few_players" | "not_away" | "stale_step" | "try_again" | "not_your_turn" | "not_in_hand" | "does_not_fit" | "colour_required" | "must_play" | "nothing_to_keep" | "already_drawn" | "race_pending" | "nothing_to_call" | "nothing_to_catch" | "too_early" | "too_late";
  detail?: string;
}

export interface Freed {
  seat: number;
  by: number | null;
  type: "freed";
}

export interface GaveUpSeat {
  seat: number;
  name: string;
  type: "left";
}

export interface Joined {
  seat: number;
  type: "joined";
}

export interface Kept {
  seat: number;
  type: "kept";
}

export interface Left {
  type: "left";
  ack: string;
}

export interface LostTurn {
  seat: number;
  by: number;
  type: "lost_turn";
}

export interface Played {
  seat: number;
  card: string;
  type: "played";
}

export interface PressedFang {
  seat: number | null;
  type: "fang";
}

export interface Race {
  id: number;
  seat: number;
  status: "open" | "claimed" | "safe" | "caught";
  by?: number;
  margin_ms?: number;
}

export interface Removed {
  seat: number;
  name: string;
  by: number | null;
  type: "removed";
}

export interface Reshuffled {
  type: "reshuffled";
}

export interface Result {
  winner: number | null;
  points: number;
  hands: Array<ShownHand>;
}

export interface Reversed {
  direction: 1 | -1;
  type: "reversed";
}

export interface Seat {
  seat: number;
  name: string;
  animal: number;
  cards: number;
  score: number;
  connected: boolean;
  kaos: boolean;
  free?: true;
}

export interface Settings {
  stacking: boolean;
  draw_until_playable: boolean;
  target: 0 | 250 | 500;
}

export interface ShownHand {
  seat: number;
  hand: Array<string>;
  points: number;
}

export interface Skipped {
  seat: number;
  by: number | null;
  type: "skipped";
}

export interface Stacked {
  seat: number;
  owed: number;
  type: "stacked";
}

export interface State {
  type: "state";
  room: string;
  version: number;
  mode: "tv" | "ipad";
  phase: "lobby" | "playing" | "round_over" | "game_over";
  settings: Settings;
  round: number;
  host: number | null;
  seats: Array<Seat>;
  table: Table | null;
  result: Result | null;
  winners?: Array<number>;
  ack: string | null;
  you: You | null;
  events: Array<YouDrew | Dealt | Played | Drew | Kept | LostTurn | Reversed | Stacked | Reshuffled | CalledKaos | PressedFang | Caught | WentOut | Joined | WentAway | CameBack | GaveUpSeat | Removed | Freed | Skipped | Ended | Configured>;
}

export interface Table {
  step: number;
  turn: number;
  direction: 1 | -1;
  top: string;
  colour: "red" | "yellow" | "blue" | "purple";
  owed: number;
  drawn: boolean;
  draw_pile: number;
  discard_pile: number;
  race: Race | null;
}

export interface WentAway {
  seat: number;
  type: "away";
}

export interface WentOut {
  seat: number;
  type: "went_out";
}

export interface You {
  seat: number;
  hand: Array<string>;
  playable: Array<string>;
}

export interface YouDrew {
  type: "drew";
  seat: number;
  count: number;
  why: "nothing_fits" | "owed" | "card" | "caught" | "skipped";
  by: number | null;
  cards: Array<string>;
}
