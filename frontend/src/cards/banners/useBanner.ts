import { useMomentary } from "../../base/controls/useMomentary";
import type { State } from "../protocol";
import type { Story } from "../story";
import type { Banner, BannerOf } from "./banners";

const SHOWN_MS = 1700;
const VERDICT_MS = 3200;

/** The banner on show. The drum roll lasts as long as the judging; the others pass by themselves. */
export function useBanner<Shown extends State>(
  story: Story<Shown>,
  bannerOf: BannerOf<Shown>,
): Banner | null {
  const now = bannerOf(story);
  const ms = now?.kind === "safe" || now?.kind === "caught" ? VERDICT_MS : SHOWN_MS;
  const passing = useMomentary(story.moment, now && { key: now.key, ms, story });
  if (now?.kind === "drumroll") return now;
  const held = passing ? bannerOf(passing.story) : null;
  return held?.kind === "drumroll" ? null : held;
}
