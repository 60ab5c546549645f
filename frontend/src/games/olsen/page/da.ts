export const da = {
  tagline: "Samme kulør eller samme tal. Og husk at sige Sidste!",
  facts: ["2–6 spillere", "10–30 minutter", "Fra 6 år", "Gratis"],
  ways: {
    tv: "Denne skærm er kortbordet, og telefonen er din hånd. 2–6 spillere.",
    phones: "Lav et rum her, og lad de andre scanne din skærm. 2–6 spillere.",
    ipad: "Den går rundt om bordet, og kun du ser dine kort. 2–6 spillere.",
  },
  steps: [
    ["Få 5 kort", "Er I kun to, får I 7. Skærmen blander og giver."],
    ["Læg et, der passer", "Samme kulør eller samme tal. Passer intet, trækker du op til tre."],
    ["En 8’er skifter kulør", "Den gyldne 8’er passer på alt, og du vælger den nye kulør."],
    ["Tryk Sidste!", "Når du kun har ét kort tilbage. Ellers kan du blive fanget."],
    ["Bliv færdig først", "Så får du point for alle de andres kort."],
  ],
  rules: {
    cards: [
      "Kortene",
      "Et almindeligt spil med 52 kort i fire kulører: hjerter, klør, ruder og spar. A er es, B er knægt (bonde), D er dame, og K er konge.",
      "To spillere får 7 kort hver. Er I flere, får I 5. Et kort, der ikke er en 8’er, vendes op.",
      "Der trækkes lod om, hvem der begynder. Næste runde begynder den næste. I spiller altid med uret.",
    ],
    turn: [
      "Din tur",
      "Læg et kort i den kulør, der gælder, eller med samme tal eller billede som det øverste.",
      "Passer intet, trækker du, til et kort passer, men højst tre. Det kort må du lægge eller beholde. Passer ingen af dem, er turen slut.",
      "Du må ikke trække, når du har et kort, der passer. Er bunken tom, blandes de lagte kort undtagen det øverste.",
    ],
    eights: [
      "8’erne",
      "En 8’er passer på alt, og du vælger, hvilken kulør den næste skal lægge. Ingen andre kort gør noget særligt.",
      "Du må gerne slutte med en 8’er. Så vælger du ingen kulør.",
    ],
    race: [
      "Sidste! og Fang!",
      "Sidste! er en knap. Tryk på den, lige før eller lige efter du kommer ned på ét kort. Trykker en anden Fang! først, trækker du 3 kort.",
      "Du har et sekunds forspring, og den næste spiller venter i tre sekunder. Når den næste har spillet, er du i sikkerhed.",
      "På én iPad står begge knapper på dækskærmen. Lidt hjælp i menuen giver tre sekunders forspring, og Sidste! lyser, når det er tid.",
    ],
    winning: [
      "Hvem vinder?",
      "Den første uden kort vinder runden og får point for de andres kort. En 8’er tæller 50, et billedkort 10 og et es 1. Resten tæller deres tal.",
      "I spiller én runde, eller til nogen har mindst 100 eller 250 point. Har flere lige mange, deler de sejren.",
    ],
    several: [
      "Husregel: Flere ens",
      "Kort med samme tal eller billede må lægges sammen. Tryk først på et, der passer, og så på de andre. Det sidste kommer til at ligge øverst.",
      "Et trukket kort, der passer, må tage andre med. Flere 8’ere vælger én kulør.",
      "Har du ét kort tilbage bagefter, skal du trykke Sidste! Lægger du dem alle, har du vundet.",
    ],
    people: [
      "Værten, og når nogen kommer og går",
      "Værten er den første, der kom ind. Værten starter spillet og kan springe en spiller over, der er væk.",
      "Kommer du midt i en runde, er du med fra den næste. Går du, lægges dine kort under bunken. Mister du forbindelsen, venter din plads på dig.",
    ],
  },
};
