import { FrontPage } from "../../../house/front/FrontPage";
import type { PageProps } from "../../../house/catalogue";
import { Ways } from "../../../house/front/Ways";
import { Card } from "../art/Card";
import { Logo } from "../art/Logo";
import { Cards, Rules, Steps } from "./Rules";
import { t } from "./texts";
import "../../../cards/page/hero.css";

const FAN = ["clubs-jack", "diamonds-queen", "hearts-8", "spades-king", "hearts-ace"];

export function Front({ address, tryAlso }: PageProps) {
  return (
    <FrontPage
      emblem={<Cards class="fan" cards={FAN} />}
      title={<Logo />}
      tagline={t.tagline}
      facts={t.facts}
    >
      <Ways
        address={address}
        pictures={FAN.map((card) => (
          <Card card={card} />
        ))}
        texts={t.ways}
      />
      <section>
        <h2>{t.stepsTitle}</h2>
        <Steps />
      </section>
      <section id="regler">
        <h2>{t.rulesTitle}</h2>
        <Rules />
      </section>
      {tryAlso}
    </FrontPage>
  );
}
