export const da = {
  tagline: "Kom først af med dine kort. Og husk at råbe Kaos!",
  facts: ["2–8 spillere", "15–40 minutter", "Fra 6 år", "Gratis"],
  ways: {
    tv: "Denne skærm er bordet. Alle har deres kort på telefonen. 2–8 spillere.",
    phones: "Intet tv? Lav et rum her, og lad de andre scanne din skærm. 2–8 spillere.",
    ipad: "Send den rundt. Kun den, der har tur, ser sine kort. 2–6 spillere.",
  },
  steps: [
    ["Få 7 kort", "Skærmen blander, deler ud og vender et talkort."],
    ["Læg et, der passer", "Samme farve, samme tal eller samme billede."],
    ["Ellers træk", "Passer det nye kort, må du lægge det med det samme."],
    ["Tryk Kaos!", "Tryk på knappen, når du lægger dit næstsidste kort. Ellers kan du blive fanget."],
    ["Bliv færdig først", "Så får du point for alle de andres kort."],
  ],
  questionsTitle: "Det spørger folk om",
  questions: [
    [
      "Hvordan spiller man?",
      "I skiftes til at lægge et kort, der har samme farve, tal eller billede som det øverste. Kan du ikke, trækker du et. Den første uden kort vinder runden. I skal hverken hente en app eller oprette noget.",
    ],
    [
      "Hvad gør actionkortene?",
      "Spring over tager turen fra den næste. Vend retning vender spillet om. Træk 2 giver den næste to kort. Med Farveskift vælger du farven, og Farveskift + 4 giver også den næste fire kort. Både Træk 2 og + 4 koster den næste turen.",
    ],
    [
      "Hvornår skal jeg råbe Kaos!?",
      "Tryk på knappen Kaos!, når du lægger dit næstsidste kort: lige før eller lige efter. Trykker en anden Fang! først, trækker du to kort.",
    ],
    [
      "Hvordan får man point?",
      "Vinderen af runden får point for de kort, de andre sidder med. Talkort tæller deres tal, Farveskift tæller 50, og de andre actionkort 20.",
    ],
    [
      "Kan vi bruge husregler?",
      "Ja, der er to: Stabling af træk-kort og Træk, til et kort passer. Slå dem til, før I starter.",
    ],
    [
      "Hvor mange kan være med?",
      "2–8 på hver sin telefon, med eller uden tv, og 2–6 på én iPad. Kommer nogen for sent, er de med fra næste runde.",
    ],
    [
      "Kan jeg spille alene?",
      "Nej, der er ingen computerspillere. Skærmen deler ud og tæller, men I vælger selv alle kort.",
    ],
  ],
  actionsTitle: "Actionkort",
  actions: {
    skip: "Den næste spiller mister sin tur.",
    reverse: "Spillet går den anden vej. Er I to, virker det som Spring over.",
    draw2: "Den næste trækker 2 kort og mister sin tur.",
    wild: "Passer på alt. Du vælger den nye farve.",
    wild4: "Passer på alt. Du vælger farven, og den næste trækker 4 kort og mister sin tur.",
  },
  rules: {
    cards: [
      "Kortene",
      "Der er fire farver med hver sin form: rødt hjerte, gul stjerne, blå cirkel og lilla rude.",
      "Der er 108 kort. Hver farve har ét 0 og to af 1–9, Spring over, Vend retning og Træk 2. Dertil fire Farveskift og fire Farveskift + 4.",
      "Alle får 7 kort, og et talkort vendes op.",
      "Der trækkes lod om, hvem der begynder. Næste runde begynder den næste. En runde starter altid med uret.",
    ],
    turn: [
      "Din tur",
      "Læg et kort med samme farve, tal eller billede som det øverste. Et Farveskift kan du altid lægge.",
      "Passer intet, trækker du ét kort. Passer det, må du lægge det eller beholde det. Ellers er turen slut.",
      "Du må ikke trække, når du har et kort, der passer.",
      "Er bunken tom, blandes de lagte kort undtagen det øverste. Er der stadig for få, får du dem, der er.",
    ],
    race: [
      "Kaos! og Fang!",
      "Kaos! er en knap: det er ikke nok at råbe. Tryk på den, lige før eller lige efter du lægger dit næstsidste kort. Trykker en anden Fang! først, trækker du 2 kort.",
      "Du kan råbe før kortet, når det er din tur, og du har to kort, hvoraf ét passer. Ender du ikke på ét kort, gælder råbet ikke.",
      "Du har et sekunds forspring. Har du ikke råbt, venter den næste spiller i tre sekunder, så de andre kan nå at fange dig.",
      "Når den næste har spillet, er du i sikkerhed. Kommer du ned på ét kort igen, skal du råbe igen.",
      "Det koster 2 kort at blive fanget, uanset hvor mange der trykker. Ingen kan fange sig selv. Et tryk på det forkerte tidspunkt koster ikke noget.",
      "Den finger, der trykker først, vinder. Står det lige, vinder Kaos!",
      "På én iPad står begge knapper på dækskærmen: du trykker Kaos!, og de andre må trykke Fang!",
      "Slå Lidt hjælp til i menuen, så får du tre sekunders forspring, og Kaos! lyser, når det er tid. Værten kan slå det til for alle, der har brug for det. Et hjerte viser, hvem der har det.",
    ],
    winning: [
      "Hvem vinder?",
      "Den første uden kort vinder runden og får point for de andres kort. Talkort tæller deres tal. Spring over, Vend retning og Træk 2 tæller 20. Begge slags Farveskift tæller 50.",
      "Er det sidste kort Træk 2 eller Farveskift + 4, trækker den næste først, også hele stakken under det, og de kort tæller med.",
      "I spiller én runde, eller til nogen har mindst 250 eller 500 point. Den med flest point vinder.",
      "Har flere lige mange, deler de sejren.",
    ],
    house: [
      "Husregler",
      "Stabling af træk-kort: Træk 2 må lægges på Træk 2, og Farveskift + 4 på begge slags. Træk 2 må ikke lægges på Farveskift + 4. Den første, der ikke lægger på, trækker hele stakken og mister sin tur.",
      "Mens en stak venter, passer intet andet. Du må altid tage stakken i stedet for at lægge på.",
      "Træk, til et kort passer: Passer intet, trækker du, til et kort passer, eller der ikke er flere.",
      "Kortet må du lægge eller beholde. Reglen gælder ikke for strafkort.",
    ],
    host: [
      "Værten",
      "Værten vælger husregler og starter spillet. Det er den første, der kom ind på sin telefon, og værten kan give jobbet videre. Tv’et og iPad’en kan det samme som værten.",
      "Er du væk, eller har du ikke spillet i 30 sekunder, kan værten springe din tur over eller lade dig skifte telefon. Er det værten, der er væk, kan de andre.",
      "Værten kan afslutte spillet før tid. Så giver runden ingen point.",
    ],
    people: [
      "Når nogen kommer og går",
      "Kommer du midt i en runde, er du med fra den næste. Går du, lægges dine kort under bunken. Er der kun én tilbage, slutter runden uden point. Er I færre end to i rummet, begynder spillet forfra.",
      "Mister du forbindelsen, venter din plads, dine kort og dine point på dig.",
    ],
  },
};
