// For each line of JSON, what a new page makes of some round trips: the `at` of a finger that lands after them.
import { createInterface } from "node:readline";
import { GatewayClock } from "../../frontend/src/connection/clock";

for await (const line of createInterface({ input: process.stdin })) {
  const { trips, finger } = JSON.parse(line);
  const clock = new GatewayClock();
  for (const { left, answer, back } of trips) {
    clock.asked(answer.ack, left);
    clock.heard(answer, back);
  }
  console.log(clock.at({ timeStamp: finger }, finger));
}
