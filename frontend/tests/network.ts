// A connection on sockets that the test answers by hand.
import { afterEach, beforeEach, vi } from "vitest";
import { Connection, type Ending, type Status } from "../src/connection/connection";
import type { Trouble } from "../src/connection/trouble";
import type { Command, ErrorCode, State } from "../src/games/farvekaos/protocol";
import { state } from "./states";

export class FakeSocket {
  static readonly OPEN = 1;
  readyState = 0;
  sent: Command[] = [];
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;

  get last(): Command {
    const command = this.sent.at(-1);
    if (!command) throw new Error("nothing was sent");
    return command;
  }

  get actions(): string[] {
    return this.sent.map(({ action }) => action);
  }

  open(): void {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
  }

  send(frame: string): void {
    this.sent.push(JSON.parse(frame) as Command);
  }

  close(): void {
    this.readyState = 3;
    this.onclose?.();
  }

  say(message: unknown): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  answer(more: Partial<State> = {}): void {
    this.say(state({ ack: this.last.id, ...more }));
  }

  refuse(code: ErrorCode, ack: string | null = this.last.id): void {
    this.say({ type: "error", ack, code });
  }
}

/** For every test of a file: fake sockets, fake timers and no jitter. */
export function fakeTheNetwork(): void {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.spyOn(Math, "random").mockReturnValue(0.5);
    vi.stubGlobal("WebSocket", FakeSocket);
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
}

export class Network {
  sockets: FakeSocket[] = [];
  versions: number[] = [];
  status: Status = "offline";
  trouble?: Trouble;
  ending?: Ending;
  connection = new Connection(
    { action: "join", room: "KRMTS", secret: "s", name: "Freja" },
    () => this.dial(),
    {
      state: ({ version }) => this.versions.push(version),
      status: (status) => (this.status = status),
      trouble: (trouble) => (this.trouble = trouble),
      ended: (ending) => (this.ending = ending),
    },
  );

  get socket(): FakeSocket {
    return this.sockets.at(-1) as FakeSocket;
  }

  /** Opens the newest socket and answers its entrance. */
  letIn(more: Partial<State> = {}): this {
    this.socket.open();
    this.socket.answer(more);
    return this;
  }

  private dial(): WebSocket {
    this.sockets.push(new FakeSocket());
    return this.socket as unknown as WebSocket;
  }
}
