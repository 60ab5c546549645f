const seconds = (ms: number) =>
  `${(ms / 1000).toFixed(ms < 10 ? 3 : ms < 1000 ? 2 : 1).replace(".", ",")} sekund${ms < 1950 ? "" : "er"}`;

export const da = {
  kaos: "Kaos!",
  fang: "Fang!",
  colours: { red: "Rød", yellow: "Gul", blue: "Blå", purple: "Lilla" },
  faces: {
    skip: "Spring over",
    reverse: "Vend retning",
    draw2: "Træk 2",
    wild: "Farveskift",
    wild4: "Farveskift + 4",
  },
  errors: {
    colour_required: "Vælg en farve til kortet.",
    race_pending: "Vent et øjeblik på Kaos! eller Fang!",
    nothing_to_call: "Tryk på Kaos!, når du lægger dit næstsidste kort.",
    nothing_to_catch: "Tryk på Fang!, når nogen glemmer at råbe Kaos!",
  },
  settings: {
    stacking: "Stabling af træk-kort",
    draw_until_playable: "Træk, til et kort passer",
    length: "Spillets længde",
    target: (points: number): string => (points ? `Først til ${points} point` : "Én runde"),
  },
  table: {
    direction: (clockwise: boolean): string => (clockwise ? "Med uret" : "Mod uret"),
    owed: (count: number) => `${count} kort venter`,
    draw: "Træk et kort",
    drawUntil: "Træk, til et passer",
    take: (count: number) => `Træk ${count} kort`,
    keep: "Behold kortet",
    pickColour: "Vælg en farve",
  },
  hint: {
    lay: (colour: string, face: string) => `Læg ${colour} eller ${face}`,
    layOrKeep: "Læg det nye kort, eller behold det",
    stackOrTake: (count: number) => `Læg oven på, eller træk ${count}`,
    orDraw: "Kan du ikke, så træk.",
    drawInstead: "Træk i stedet",
    nothingFits: "Intet passer",
    doesNotFit: (card: string, advice: string) => `${card} passer ikke. ${advice}.`,
    oneCard: (name: string) => `${name} har ét kort …`,
    call: "Skynd dig: Kaos!",
    moveWaits: "Et øjeblik …",
    cardWaits: "Kortet lægges om lidt …",
  },
  news: {
    dealt: "Kortene er delt ud.",
    played: (name: string, card: string) => `${name} lagde ${card}.`,
    drew: (name: string, count: number) => `${name} trak ${count === 1 ? "et" : count} kort.`,
    kept: (name: string) => `${name} beholdt kortet.`,
    lost_turn: (name: string) => `${name} springes over.`,
    reversed: (name: string) => `${name} vendte retningen.`,
    lastDraw: (name: string, count: number) => `Det sidste kort gav ${name} ${count} kort.`,
    stacked: (owed: number) => `${owed} kort venter.`,
    reshuffled: "Bunken er blandet.",
    kaos: (name: string) => `${name} råbte Kaos!`,
    caught: (name: string, by: string, ms?: number) =>
      `${by} fangede ${name}${ms ? ` med ${seconds(ms)}` : ""}: 2 kort.`,
    wasCaught: (name: string) => `${name} blev fanget: 2 kort.`,
  },
  setback: {
    card: (by: string, count: number) => `${by} gav dig ${count} kort.`,
    lost_turn: (by: string) => `${by} sprang dig over.`,
    skipped: (by: string) => `Mens du var væk, gav ${by} din tur videre.`,
    caught: (by: string) => `${by} fangede dig. Du fik 2 kort.`,
    wasCaught: "Du blev fanget og fik 2 kort.",
    got: (count: number) => `Du har fået ${count} kort siden sidst.`,
  },
  race: {
    faster: (name: string, ms: number) =>
      ms ? `${name} var ${seconds(ms)} hurtigere.` : `Dødt løb, så ${name} vinder.`,
  },
  ipad: {
    call: (name: string) => `${name}: Kaos!`,
    catch: (name: string) => `Fang ${name}!`,
  },
};
