import { bundledTexts } from "../../../base/language";

export const t = bundledTexts({ da: { stack: "Stakken vokser" }, en: { stack: "The stack grows" } });
