export const da = {
  kaos: "Kaos!",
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
  },
  table: {
    direction: (clockwise: boolean): string => (clockwise ? "Med uret" : "Mod uret"),
    owed: (count: number) => `${count} kort venter`,
    draw: "Træk et kort",
    drawUntil: "Træk, til et passer",
    take: (count: number) => `Træk ${count} kort`,
    pickColour: "Vælg en farve",
  },
  hint: {
    stackOrTake: (count: number) => `Læg oven på, eller træk ${count}`,
  },
  news: {
    lost_turn: (name: string) => `${name} springes over.`,
    reversed: (name: string) => `${name} vendte retningen.`,
    stacked: (owed: number) => `${owed} kort venter.`,
  },
};
