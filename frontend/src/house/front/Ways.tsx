import type { ComponentChildren } from "preact";
import { Animal } from "../../base/art/Animal";
import { NO_AUTOCORRECT } from "../../base/controls/Field";
import { linkTo, NEW_ROOM } from "../route";
import { t as house } from "../texts";
import { cameByClick } from "../tv/cameByClick";
import { t } from "./texts";
import "./ways.css";

/** The ways in. They are plain links and a plain form. Five `pictures` go on the devices' screens. */
export function Ways({ pictures }: { pictures: ComponentChildren[] }) {
  return (
    <section id="spil" tabIndex={-1}>
      <h2>{t.choose}</h2>
      <div class="ways">
        <a class="way" href={linkTo("tv")} onClick={() => cameByClick.set(true)}>
          <span class="devices" aria-hidden="true">
            <span class="a-phone">{pictures[0]}</span>
            <span class="a-tv">
              <Animal animal={0} />
              {pictures[1]}
              <Animal animal={1} />
            </span>
            <span class="a-phone">{pictures[2]}</span>
          </span>
          <b>{t.tv.title}</b> {t.tv.text}
        </a>
        <a class="way phones-alone" href={linkTo("phone", NEW_ROOM)}>
          <span class="devices" aria-hidden="true">
            {[4, 1, 2].map((picture) => (
              <span key={picture} class="a-phone">
                {pictures[picture]}
              </span>
            ))}
          </span>
          <b>{t.phones.title}</b> {t.phones.text}
        </a>
        <a class="way" href={linkTo("ipad")}>
          <span class="devices" aria-hidden="true">
            <Animal animal={2} />
            <span class="an-ipad">
              {pictures[3]}
              {pictures[4]}
            </span>
            <Animal animal={3} />
          </span>
          <b>{t.ipad.title}</b> {t.ipad.text}
        </a>
      </div>
      <form class="have-code" action="/">
        <label class="field">
          {t.haveCode}
          <input
            name="rum"
            autocomplete="off"
            {...NO_AUTOCORRECT}
            autocapitalize="characters"
            spellcheck={false}
            required
          />
        </label>
        <button class="button">{house.join.title}</button>
      </form>
    </section>
  );
}
