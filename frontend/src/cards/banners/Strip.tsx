import { Fit } from "../../base/controls/Fit";
import type { Story } from "../../games/farvekaos/story";
import type { Banner } from "./banners";
import { Picture } from "./Picture";
import { useBanner } from "./useBanner";
import "./banners.css";

/** It lies over the news and nothing else, and takes no taps. Screen readers get the news instead. */
export function Strip({ banner, story }: { banner: Banner; story: Story }) {
  return (
    <div key={banner.key} class={`banner is-${banner.kind}`} aria-hidden="true">
      <div class="picture">
        <Picture banner={banner} story={story} />
      </div>
      <Fit class="title">{banner.title}</Fit>
      {banner.detail && <Fit class="detail">{banner.detail}</Fit>}
    </div>
  );
}

export function LatestStrip({ story }: { story: Story }) {
  const banner = useBanner(story);
  return banner && <Strip banner={banner} story={story} />;
}
