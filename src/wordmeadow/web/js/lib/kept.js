// Work that must outlast a reload: a form's state, or a list of things that are still to be sent.

import { useEffect, useState } from "../vendor/hooks.js";
import { namesStarting, recallJson, remember } from "./remembered.js";

const PREFIX = "unsent.";
/** Anything older was meant for another evening. */
const UNSENT_LASTS_MS = 24 * 60 * 60 * 1000;

/**
 * Like `useState`, but the value outlasts a reload and follows changes made in another tab.
 * @template Value
 * @param {string} name
 * @returns {[Value | null, (value: Value | null) => void]}
 */
export function useKept(name) {
  const read = () => /** @type {Value | null} */ (recallJson(name));
  const [value, setValue] = useState(read);
  useEffect(() => {
    const follow = (/** @type {StorageEvent} */ { key }) => (!key || key.endsWith(name)) && setValue(read());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return [
    value,
    (next) => {
      remember(name, next === null ? "" : JSON.stringify(next));
      setValue(next);
    },
  ];
}

/**
 * What the server has not yet confirmed, oldest first. Every call reads the storage, since tabs share it.
 * @template Item
 */
export class Unsent {
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = PREFIX + name;
  }

  /** Forget what has waited too long, in rooms that may never be opened again. */
  static sweep() {
    for (const name of namesStarting(PREFIX)) {
      if (!new Unsent(name.slice(PREFIX.length)).items.length) remember(name, "");
    }
  }

  get items() {
    return this.#entries().map(({ item }) => item);
  }

  /** @param {string} id */
  get(id) {
    return this.#entries().find((entry) => entry.id === id)?.item;
  }

  /**
   * @param {string} id
   * @param {Item} item
   * @returns {boolean} Whether it was stored.
   */
  put(id, item) {
    return remember(this.#name, JSON.stringify([...this.#without(id), { id, item, at: Date.now() }]));
  }

  /** @param {string} id */
  remove(id) {
    const rest = this.#without(id);
    remember(this.#name, rest.length ? JSON.stringify(rest) : "");
  }

  /** @param {string} id */
  #without(id) {
    return this.#entries().filter((entry) => entry.id !== id);
  }

  /** @returns {{id: string, item: Item, at: number}[]} */
  #entries() {
    const kept = recallJson(this.#name);
    return Array.isArray(kept) ? kept.filter((entry) => Date.now() - entry?.at < UNSENT_LASTS_MS) : [];
  }
}
