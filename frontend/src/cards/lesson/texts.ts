import { bundledTexts } from "../../base/language";

const da = { title: "Sådan spiller I", pause: "Sæt på pause" };
const en: typeof da = { title: "How to play", pause: "Pause" };

export const t = bundledTexts({ da, en });
