/** Random hex. Unlike randomUUID, getRandomValues exists over plain http too. */
function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const newSecret = () => randomHex(16);
export const newCommandId = () => randomHex(6);
