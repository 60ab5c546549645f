import type { AwardProps } from "../../house/game";
import { Citation } from "../../house/results/Awards";
import type { AwardName } from "../../games/farvekaos/protocol";
import { t } from "./texts";

export function Award({ award: { award, value }, name }: AwardProps) {
  // A newer server may have awards that this page has no words for.
  const words = award in t.awards ? t.awards[award as AwardName] : undefined;
  return <Citation title={words?.title ?? ""} name={name} feat={words?.feat(value) ?? ""} />;
}
