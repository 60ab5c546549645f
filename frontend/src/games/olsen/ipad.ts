import { onIpad } from "../../cards/cover/IpadRound";
import { kit } from "./kit";
import { game as onPhone } from "./olsen";

export const game = onIpad(onPhone, kit);
