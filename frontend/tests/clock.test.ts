import { describe, expect, test } from "vitest";
import { GatewayClock } from "../src/connection/clock";

const HOUR = 3_600_000;

/** A phone and a gateway, each with a clock of its own, and messages that take as long as the test says. */
class World {
  clock = new GatewayClock();
  local = 5000;
  gateway = 1_790_000_000_000;
  private commands = 0;

  get error(): number {
    return this.clock.now(this.local) - this.gateway;
  }

  get at(): number | undefined {
    return this.clock.at({ timeStamp: this.local }, this.local);
  }

  pass(ms: number): this {
    this.local += ms;
    this.gateway += ms;
    return this;
  }

  ask(id: string): this {
    this.clock.asked(id, this.local);
    return this;
  }

  roundTrip(up: number, down = up, held = 0, ack = `c${this.commands++}`): this {
    const stamp = this.ask(ack).pass(up).gateway;
    return this.pass(held).hear(down, { ack, stamp });
  }

  hear(down: number, answer = {}): this {
    const sent = this.gateway;
    this.clock.heard({ ack: null, sent, ...answer }, this.pass(down).local);
    return this;
  }
}

describe("learning the gateway's clock", () => {
  test("one even round trip is enough, however long a cold start holds it", () => {
    expect(new World().roundTrip(300, 300, 2500).error).toBe(0);
  });

  test("the quickest way there and the quickest way back need not be of one round trip", () => {
    expect(new World().roundTrip(100, 500).roundTrip(450, 100).roundTrip(900).error).toBe(0);
  });

  test("a broadcast makes up for an answer that a busy page was slow to read", () => {
    const world = new World().roundTrip(50, 650);
    expect(world.error).toBe(-300);
    expect(world.hear(50).error).toBe(0);
  });

  test("a link that is slower one way is misread by half the difference", () => {
    expect(new World().roundTrip(300, 100).error).toBe(100);
  });

  test("the answer to a command that was sent twice is not taken for a round trip", () => {
    const world = new World().roundTrip(200).ask("twice").pass(200);
    const stamp = world.gateway;
    expect(world.pass(4000).ask("twice").hear(200, { ack: "twice", stamp }).error).toBe(0);
  });

  test("a command that is sent again on a new socket is one", () => {
    const world = new World().ask("join").pass(4000);
    world.clock.newSocket();
    expect(world.roundTrip(200, 200, 0, "join").error).toBe(0);
  });

  test("what was learned holds through a reconnect to a worse network", () => {
    const world = new World().roundTrip(10);
    world.clock.newSocket();
    expect(world.roundTrip(700, 100).error).toBe(0);
  });

  test("ten round trips with jitter and spikes put the slowest phone within 25 ms, 97 times in 100", () => {
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const delay = () => 400 * (0.8 + 0.4 * random()) + (random() < 0.05 ? 400 * random() : 0);
    const errors = Array.from({ length: 1000 }, () => {
      const world = new World();
      for (let trip = 0; trip < 10; trip++) world.roundTrip(delay(), delay(), 800 * random());
      return Math.abs(world.error);
    });
    expect(errors.filter((error) => error <= 25).length).toBeGreaterThanOrEqual(970);
    expect(Math.max(...errors)).toBeLessThan(50);
  });
});

describe("when a clock misbehaves", () => {
  test("after a sleep or a jump ahead, the first broadcast sets it right", () => {
    const world = new World().roundTrip(200);
    world.gateway += HOUR;
    expect(world.hear(200).error).toBe(0);
    expect(world.roundTrip(40).error).toBe(0);
  });

  test("a phone that wakes on another network is right from its first answer", () => {
    const world = new World().roundTrip(10);
    world.gateway += HOUR;
    expect(world.roundTrip(200).error).toBe(0);
  });

  test("a server that comes back with its clock behind is followed from its first answer", () => {
    const world = new World().roundTrip(20).hear(20);
    world.gateway -= HOUR;
    expect(world.roundTrip(200).error).toBe(0);
  });

  test("a jump in the middle of a round trip is not taken for a slow network", () => {
    const world = new World().roundTrip(200).ask("c").pass(200);
    const stamp = world.gateway;
    world.gateway += HOUR;
    expect(world.hear(200, { ack: "c", stamp }).error).toBe(0);
  });

  test.each([150, -150])("a jump of %i ms, too small to be seen, is outgrown", (jump) => {
    const world = new World().roundTrip(200);
    world.gateway += jump;
    for (let trip = 0; trip < 16; trip++) world.roundTrip(200);
    expect(world.error).toBe(0);
  });

  test.each([1.5, -1.5])("a drift of %f ms a turn does not add up over an evening", (drift) => {
    const world = new World();
    for (let turn = 0; turn < 400; turn++) {
      world.pass(30_000).roundTrip(100).hear(100).gateway += drift;
      expect(Math.abs(world.error)).toBeLessThan(16);
    }
  });
});

describe("a press's time", () => {
  test("is when the finger landed, not when the page got round to it", () => {
    const { clock, local, gateway } = new World().roundTrip(200);
    expect(clock.at({ timeStamp: local - 250 }, local)).toBe(gateway - 250);
  });

  test.each([0, 1_790_000_000_000])("is now, if the event's stamp of %i is by another clock", (timeStamp) => {
    const { clock, local, gateway } = new World().roundTrip(200);
    expect(clock.at({ timeStamp }, local)).toBe(gateway);
  });

  test("is left out until a round trip has been made, at first and after a sleep", () => {
    const world = new World().hear(20);
    expect(world.at).toBeUndefined();
    expect(world.roundTrip(20).at).toBe(world.gateway);
    world.clock.mayHaveSlept();
    expect(world.hear(20).at).toBeUndefined();
    expect(world.roundTrip(20).at).toBe(world.gateway);
  });
});
