import { Animal } from "../../../base/art/Animal";
import { Logo } from "../../../base/art/Logo";
import { LanguageButton } from "../../../base/controls/LanguageButton";
import { gamesUnderWay } from "../../../house/room/knownRooms";
import { linkTo } from "../../../house/route";
import { t } from "../../../house/texts";
import { Cards } from "./Cards";
import { Rules } from "./Rules";
import { Steps } from "./Steps";
import { frontTexts } from "./texts";
import { Ways } from "../../../house/front/Ways";

const MOST_OFFERED = 2;

export function Front() {
  const texts = frontTexts();
  return (
    <div class="front party">
      <header>
        {!import.meta.env.SSR && <LanguageButton />}
        <Cards class="fan" cards={["red-3", "yellow-draw2", "wild", "blue-skip", "purple-9"]} />
        <h1>
          <Logo />
        </h1>
        <p class="tagline">{texts.tagline}</p>
        <ul class="about">
          {texts.facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
        <div class="stack">
          {gamesUnderWay()
            .slice(0, MOST_OFFERED)
            .map(({ role, room }) => (
              <a key={role + room} class="button carry-on" href={linkTo(role, room)}>
                {`${texts.carryOn} (${texts.roles[role]}${role === "ipad" ? "" : `, ${room}`})`}
              </a>
            ))}
          <a key="play" class="button primary large" href="#spil">
            {texts.playNow}
          </a>
        </div>
        <div class="cast">
          {t.animals.map((name, animal) => (
            <Animal key={name} animal={animal} />
          ))}
        </div>
      </header>
      <main>
        <Ways />
        <Steps />
        <section>
          <h2>{texts.questionsTitle}</h2>
          {texts.questions.map(([question, answer]) => (
            <details key={question}>
              <summary>{question}</summary>
              <p>{answer}</p>
            </details>
          ))}
        </section>
        <section id="regler">
          <h2>{texts.rulesTitle}</h2>
          <Rules />
        </section>
      </main>
      <footer class="soft">
        {texts.footer} <a href="/fredoka-licence.txt">{texts.font}</a>
      </footer>
    </div>
  );
}
