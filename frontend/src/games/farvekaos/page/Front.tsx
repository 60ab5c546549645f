import { Logo } from "../../../base/art/Logo";
import type { PageProps } from "../../../house/catalogue";
import { FrontPage } from "../../../house/front/FrontPage";
import { Ways } from "../../../house/front/Ways";
import { Card } from "../art/Card";
import { Cards } from "./Cards";
import { Rules } from "./Rules";
import { Steps } from "./Steps";
import { t } from "./texts";
import { ways } from "./ways";
import "./front.css";
import "../../../cards/page/hero.css";

export function Front({ address, tryAlso }: PageProps) {
  const pictures = ["red-3", "blue-7", "yellow-6", "purple-9", "wild"].map((card) => <Card card={card} />);
  return (
    <FrontPage
      emblem={<Cards class="fan" cards={["red-3", "yellow-draw2", "wild", "blue-skip", "purple-9"]} />}
      title={<Logo />}
      tagline={t.tagline}
      facts={t.facts}
    >
      <Ways address={address} pictures={pictures} texts={ways} />
      <section>
        <h2>{t.stepsTitle}</h2>
        <Steps />
      </section>
      <section>
        <h2>{t.questionsTitle}</h2>
        {t.questions.map(([question, answer]) => (
          <details key={question}>
            <summary>{question}</summary>
            <p>{answer}</p>
          </details>
        ))}
      </section>
      <section id="regler">
        <h2>{t.rulesTitle}</h2>
        <Rules />
      </section>
      {tryAlso}
    </FrontPage>
  );
}
