import { switchLanguage } from "../language";
import { t } from "./texts";

/** The other language is a file of its own, which an upgrade may have taken away. */
export function LanguageButton({ onMissing = () => location.reload() }: { onMissing?: () => void }) {
  return (
    <button
      class="button choice language"
      lang={t.otherLanguage.tag}
      onClick={() => void switchLanguage().catch(onMissing)}
    >
      {t.otherLanguage.name}
    </button>
  );
}
