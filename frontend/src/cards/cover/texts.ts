import { bundledTexts } from "../../base/language";

const da = {
  passTo: "Giv iPad’en til",
  lift: "Vis mine kort",
};

const en: typeof da = {
  passTo: "Pass the iPad to",
  lift: "Show my cards",
};

export const t = bundledTexts({ da, en });
