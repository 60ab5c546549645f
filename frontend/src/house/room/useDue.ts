import { useElapsed } from "../../base/controls/useElapsed";

/** Whether a moment on the server's clock has come. It counts from when the message is first drawn. */
export function useDue(moment: number | null | undefined, message: { sent: number } | undefined): boolean {
  const wait = moment && message ? moment - message.sent : Infinity;
  return useElapsed(wait > 0 && wait < Infinity ? moment : null, wait) || wait <= 0;
}
