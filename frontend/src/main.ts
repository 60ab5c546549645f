import { followTaps } from "./base/taps";
import { farvekaos } from "./games/farvekaos";
import { openHouse } from "./house/open";

const page = document.documentElement;
const app = document.getElementById("app");
if (app && !page.classList.contains("too-old")) {
  followTaps();
  openHouse(app, { farvekaos }).catch(() => page.classList.add("not-loaded"));
}
