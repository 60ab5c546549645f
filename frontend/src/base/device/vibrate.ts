/** Chromium logs an error if the page vibrates before it has been touched. */
export function vibrate(pattern: number | number[]): void {
  const { userActivation } = navigator as Partial<Navigator>;
  if ("vibrate" in navigator && userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
}
