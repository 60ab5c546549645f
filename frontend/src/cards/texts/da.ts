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
};
