import { bundledTexts } from "../../base/language";

const da = {
  sound: "Lyd",
  rules: "Regler",
  free: "Ny telefon",
  remove: "Fjern",
  end: "Afslut spillet",
  leave: "Forlad spillet",
  yes: "Ja",
  ask: {
    free: (name: string) => `Frigiv pladsen? Så kan ${name} gå ind med samme navn på en anden telefon.`,
    remove: (name: string) => `Tag ${name} ud af spillet? Kort og point forsvinder.`,
    end: () => "Afslut spillet for alle? En runde, der er i gang, giver ingen point.",
    leave: () => "Forlad spillet? Dine kort og point forsvinder.",
  },
};

const en: typeof da = {
  sound: "Sound",
  rules: "Rules",
  free: "New phone",
  remove: "Remove",
  end: "End the game",
  leave: "Leave the game",
  yes: "Yes",
  ask: {
    free: (name) => `Free the seat? Then ${name} can join under the same name on another phone.`,
    remove: (name) => `Take ${name} out of the game? Their cards and points are lost.`,
    end: () => "End the game for everyone? A round under way gives no points.",
    leave: () => "Leave the game? Your cards and points are lost.",
  },
};

export const t = bundledTexts({ da, en });
