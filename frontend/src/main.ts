import { followTaps } from "./base/taps";
import { games } from "./catalogue";
import { openHouse } from "./house/open";

const page = document.documentElement;
const app = document.getElementById("app");
if (app && !page.classList.contains("too-old")) {
  followTaps();
  openHouse(app, games).catch(() => page.classList.add("not-loaded"));
}
