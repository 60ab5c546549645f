import { extraComponent } from "../../../base/controls/lazy";

/** The banner of a phone or an iPad. It goes in a `ToastPlace`, after the news. */
export const Banner = extraComponent(async () => (await import("../../../cards/banners/Strip")).LatestStrip);
