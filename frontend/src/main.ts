import { type ComponentType, h, render } from "preact";
import { followArrowKeys } from "./base/device/remote";
import { Phone } from "./house/phone/Phone";
import { readRoute, type Route } from "./house/route";
import { onLanguage, preferredLanguage, speak } from "./house/texts";

type Screen = ComponentType<{ route: Route }>;

// Phones are the many, on the slowest networks, so their screens come in this first file.
const SCREENS: Record<Route["role"], () => Promise<Screen>> = {
  front: async () => (await import("./games/farvekaos/page/Front")).Front,
  phone: () => Promise.resolve(Phone),
  ipad: async () => (await import("./house/ipad/Ipad")).Ipad,
  tv: async () => (await import("./house/tv/Tv")).Tv,
  watcher: async () => (await import("./house/tv/Tv")).Tv,
};

async function open(app: HTMLElement): Promise<void> {
  const route = readRoute(location.search);
  const [screen] = await Promise.all([SCREENS[route.role](), speak(preferredLanguage())]);
  const draw = () => render(h(screen, { route }), app);
  // The front page is in the HTML already, and Preact takes it over as it stands.
  if (route.role !== "front") app.textContent = "";
  onLanguage(draw);
  followArrowKeys();
  draw();
}

const page = document.documentElement;
const app = document.getElementById("app");
if (app && !page.classList.contains("too-old")) {
  open(app).catch(() => page.classList.add("not-loaded"));
}
