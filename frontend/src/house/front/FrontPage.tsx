import type { ComponentChildren } from "preact";
import { Animal } from "../../base/art/Animal";
import { FACES } from "../../base/art/animals";
import { LanguageButton } from "../../base/controls/LanguageButton";
import { t } from "./texts";
import { WayBack } from "./WayBack";
import "./front.css";

interface Props {
  emblem: ComponentChildren;
  title: ComponentChildren;
  tagline: string;
  facts: string[];
  children: ComponentChildren;
}

/** The frame of a game's own page, with the way back to a game under way. */
export function FrontPage({ emblem, title, tagline, facts, children }: Props) {
  return (
    <div class="front party">
      <header>
        {!import.meta.env.SSR && <LanguageButton />}
        {emblem}
        <h1>{title}</h1>
        <p class="tagline">{tagline}</p>
        <ul class="about">
          {facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
        <div class="stack">
          <WayBack />
          <a key="play" class="button primary large" href="#spil">
            {t.playNow}
          </a>
        </div>
        <div class="cast">
          {FACES.map((_, animal) => (
            <Animal key={animal} animal={animal} />
          ))}
        </div>
      </header>
      <main>{children}</main>
      <footer class="soft">
        {t.footer} <a href="/fredoka-licence.txt">{t.font}</a>
      </footer>
    </div>
  );
}
