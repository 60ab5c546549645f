const seconds = (ms: number) =>
  `${(ms / 1000).toFixed(ms < 10 ? 3 : ms < 1000 ? 2 : 1).replace(".", ",")} sekund${ms < 1950 ? "" : "er"}`;

export const da = {
  cards: (count: number) => `${count} kort`,
  errors: {
    not_your_turn: "Vent lidt. Det er ikke din tur.",
    not_in_hand: "Det kort har du ikke. Vælg et andet.",
    does_not_fit: "Det kort passer ikke. Vælg et, der lyser.",
    must_play: "Du har et kort, der passer. Læg det.",
    nothing_to_keep: "Du har ikke trukket et kort. Læg eller træk.",
    already_drawn: "Du har trukket. Læg kortet, eller behold det.",
    too_early: "For tidligt! Vent, til Fang! lyser.",
    too_late: "For sent! Vær hurtigere næste gang.",
  },
  top: (card: string) => `Øverste kort: ${card}`,
  hasOneCard: "\u00a0har ét kort!",
  hand: "Dine kort",
  fits: "passer",
  sittingOut: "Med i næste runde",
  isNew: "Ny",
  fang: "Fang!",
  keep: "Behold kortet",
  length: "Spillets længde",
  target: (points: number): string => (points ? `Først til ${points} point` : "Én runde"),
  faster: (name: string, ms: number) =>
    ms ? `${name} var ${seconds(ms)} hurtigere.` : `Dødt løb, så ${name} vinder.`,
  hint: {
    lay: (suit: string, face: string) => `Læg ${suit} eller ${face}`,
    layOrKeep: "Læg det nye kort, eller behold det",
    orDraw: "Kan du ikke, så træk.",
    drawInstead: "Træk i stedet",
    nothingFits: "Intet passer",
    doesNotFit: (card: string, advice: string) => `${card} passer ikke. ${advice}.`,
    oneCard: (name: string) => `${name} har ét kort …`,
    call: (call: string) => `Skynd dig: ${call}`,
    moveWaits: "Et øjeblik …",
    cardWaits: "Kortet lægges om lidt …",
  },
  news: {
    dealt: "Kortene er delt ud.",
    played: (name: string, card: string) => `${name} lagde ${card}.`,
    drew: (name: string, count: number) => `${name} trak ${count === 1 ? "et" : count} kort.`,
    kept: (name: string) => `${name} beholdt kortet.`,
    lastDraw: (name: string, count: number) => `Det sidste kort gav ${name} ${count} kort.`,
    reshuffled: "Bunken er blandet.",
    kaos: (name: string, call: string) => `${name} råbte ${call}`,
    wasCaught: (name: string, count: number) => `${name} blev fanget: ${count} kort.`,
    caught: (name: string, by: string, count: number, ms?: number) =>
      `${by} fangede ${name}${ms ? ` med ${seconds(ms)}` : ""}: ${count} kort.`,
  },
};
