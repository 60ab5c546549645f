import type { GameFiles } from "../../house/game";

export const farvekaos: GameFiles = {
  page: async () => (await import("./page/Front")).Front,
  phone: async () => (await import("./game")).game,
  ipad: async () => (await import("./ipad/IpadRound")).game,
  tv: async () => (await import("./tv/TvTable")).game,
};
