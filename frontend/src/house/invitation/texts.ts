import { bundledTexts } from "../../base/language";

const da = {
  qr: (link: string) => `QR-kode til ${link}`,
};

const en: typeof da = {
  qr: (link) => `QR code for ${link}`,
};

export const t = bundledTexts({ da, en });
