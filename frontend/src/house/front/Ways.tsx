import { Animal } from "../../base/art/Animal";
import { Card } from "../../games/farvekaos/art/Card";
import { linkTo } from "../route";
import { t } from "../texts";
import { frontTexts } from "../../games/farvekaos/page/texts";

/** The three ways in. They are plain links and a plain form. */
export function Ways() {
  const texts = frontTexts();
  return (
    <section id="spil" tabIndex={-1}>
      <h2>{texts.choose}</h2>
      <div class="ways">
        <a class="way" href={linkTo("tv")}>
          <span class="devices" aria-hidden="true">
            <span class="a-phone">
              <Card card="red-3" />
            </span>
            <span class="a-tv">
              <Animal animal={0} />
              <Card card="blue-7" />
              <Animal animal={1} />
            </span>
            <span class="a-phone">
              <Card card="yellow-6" />
            </span>
          </span>
          <b>{texts.tv.title}</b> {texts.tv.text}
        </a>
        <a class="way" href={linkTo("ipad")}>
          <span class="devices" aria-hidden="true">
            <Animal animal={2} />
            <span class="an-ipad">
              <Card card="purple-9" />
              <Card card="wild" />
            </span>
            <Animal animal={3} />
          </span>
          <b>{texts.ipad.title}</b> {texts.ipad.text}
        </a>
      </div>
      <form class="have-code" action="/">
        <label class="field">
          {texts.haveCode}
          <input name="rum" autocomplete="off" autocapitalize="characters" spellcheck={false} required />
        </label>
        <button class="button">{t.join.title}</button>
      </form>
    </section>
  );
}
