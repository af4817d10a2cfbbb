import { useEffect } from "../../vendor/hooks.js";

/**
 * Keep the display on while people think. Only an HTTPS page can; elsewhere the link heals on waking.
 * @param {boolean} wanted
 */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let held;
    // A lock lapses whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
