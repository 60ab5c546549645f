import { bundledTexts } from "../../base/language";

const da = {
  passTo: "Giv iPad’en til",
  lift: "Vis mine kort",
  putDown: "Skjul kort",
  openCards: "Åbne kort",
};

const en: typeof da = {
  passTo: "Pass the iPad to",
  lift: "Show my cards",
  putDown: "Hide cards",
  openCards: "Open cards",
};

export const t = bundledTexts({ da, en });
