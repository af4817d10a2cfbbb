import { call } from "./api.js";
import { newId } from "./ids.js";
import { Unsent } from "./kept.js";

/** Since a second try is harmless, there is no need to wait as long as the browser would. */
const PATIENCE_MS = 20_000;

/** @type {Map<string, string>} For a browser whose storage is blocked. */
const keys = new Map();

/**
 * A POST that has its effect once, however often it is repeated until an answer comes, a reload included.
 * @param {string} path
 * @param {object} [body]
 */
export async function postOnce(path, body) {
  /** @type {Unsent<string>} */
  const unanswered = new Unsent("requests");
  const gist = JSON.stringify([path, body]);
  const key = unanswered.get(gist) ?? keys.get(gist) ?? newId();
  if (!unanswered.put(gist, key)) keys.set(gist, key);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const answer = await call("POST", path, body, {
      signal: giveUp.signal,
      headers: { "idempotency-key": key },
    });
    unanswered.remove(gist);
    keys.delete(gist);
    return answer;
  } finally {
    clearTimeout(timer);
  }
}
