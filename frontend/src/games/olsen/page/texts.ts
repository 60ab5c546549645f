import { bundledTexts } from "../../../base/language";
import { da } from "./da";
import { en } from "./en";

/** The long texts: Olsen's own page and the rules. */
export const t = bundledTexts({ da, en });
