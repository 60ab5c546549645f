import { language } from "../../../house/texts";
import { da } from "./da";
import { en } from "./en";

export type FrontTexts = typeof da;

/** The long texts: the front page and the rules. A game loads them only when the rules are opened. */
export const frontTexts = (): FrontTexts => ({ da, en })[language];
