// The few things that the code takes for granted and Chromium 87 lacks.

/** @type {(owner: object, name: string, value: Function) => void} */
const supply = (owner, name, value) =>
  void Object.defineProperty(owner, name, { value, writable: true, configurable: true });

if (!Object.hasOwn) {
  /** @type {typeof Object.hasOwn} */
  const hasOwn = (object, key) => Object.prototype.hasOwnProperty.call(object, key);
  supply(Object, "hasOwn", hasOwn);
}

if (!Array.prototype.at) {
  /** @type {(this: unknown[], index: number) => unknown} */
  const at = function (index) {
    return this[index < 0 ? this.length + index : index];
  };
  supply(Array.prototype, "at", at);
}

function signalEndsListening() {
  const [target, listening] = [new EventTarget(), new AbortController()];
  let heard = false;
  target.addEventListener("test", () => (heard = true), { signal: listening.signal });
  listening.abort();
  target.dispatchEvent(new Event("test"));
  return !heard;
}

if (!signalEndsListening()) {
  const listen = EventTarget.prototype.addEventListener;
  /** @type {(this: EventTarget | undefined, ...parts: Parameters<typeof listen>) => void} */
  const listenUntilAborted = function (type, listener, options) {
    const target = this ?? window;
    const signal = typeof options === "object" ? options.signal : undefined;
    if (signal?.aborted) return;
    listen.call(target, type, listener, options);
    signal?.addEventListener("abort", () => target.removeEventListener(type, listener, options));
  };
  supply(EventTarget.prototype, "addEventListener", listenUntilAborted);
}
