import { onIpad } from "../../cards/cover/IpadRound";
import { kit } from "./kit";
import { game as onPhone } from "./game";

export const game = onIpad(onPhone, kit);
