import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../base/controls/Dialog";
import { t } from "../texts";

const NotLoaded = () => <p class="question">{t.link.notLoaded}</p>;

/** The rules are long, so they are fetched when asked for. An upgrade may have taken the file away by then. */
export function RulesDialog({ onClose }: { onClose: () => void }) {
  const [page, setPage] = useState<{ Rules: ComponentType }>();
  useEffect(() => {
    import("../../games/farvekaos/page/Rules").then(setPage, () => setPage({ Rules: NotLoaded }));
  }, []);
  return (
    <Dialog title={t.menu.rules} onClose={onClose} scrolls>
      {page && <page.Rules />}
    </Dialog>
  );
}
