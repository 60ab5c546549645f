import { bundledTexts } from "../../base/language";

const da = {
  noAddress: "Telefonerne kan ikke nå denne computer. Sæt den på wi-fi, så kommer QR-koden.",
  qr: (link: string) => `QR-kode til ${link}`,
};

const en: typeof da = {
  noAddress: "Phones cannot reach this computer. Put it on the Wi-Fi, and the QR code will come.",
  qr: (link) => `QR code for ${link}`,
};

export const t = bundledTexts({ da, en });
