import { onIpad } from "../../cards/cover/IpadRound";
import { game as onPhone } from "./game";
import { kit } from "./kit";

export const game = onIpad(onPhone, kit);
