import { Fit } from "../../base/controls/Fit";
import { Megaphone, Net } from "../race/pictures";
import { Wait } from "../race/Wait";
import { nameOf } from "../../house/room/sentences";
import type { Race } from "../../games/farvekaos/protocol";
import type { Story } from "../../games/farvekaos/story";
import { t } from "../../games/farvekaos/texts";

/** Someone has one card and has not called: what each side can do, and the wait before the next move. */
export function OpenRace({ story, race }: { story: Story; race: Race }) {
  return (
    <div class="open-race">
      <p>
        <Megaphone />
        {t.kaos}
      </p>
      <div>
        <Fit>{t.hint.oneCard(nameOf(story, race.seat))}</Fit>
        <Wait key={race.id} until={race.move_at} />
      </div>
      <p>
        <Net />
        {t.fang}
      </p>
    </div>
  );
}
