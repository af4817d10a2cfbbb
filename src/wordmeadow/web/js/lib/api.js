// The HTTP half of docs/protocol.md. Every address is relative, so that the app works under a sub-path.

import { hasText, t } from "./text.js";

/** @typedef {import("../session/types.js").Problem} Problem */
/** @typedef {{list: string, name: string, language: string, count: number, meanings: number}} OfferedList */

/** A request that was refused or never answered. Its `message` is ready to show. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(worded(problem));
    this.reason = problem.reason;
    this.details = problem.details;
  }
}

/**
 * What the server said of itself in the page. `address` is the one that other phones can reach, and `build`
 * names this version of the front end.
 * @type {{version: string, build: string, address: string, reach: "computer" | "network" | "anyone", tunnel: boolean,
 *   language: string, decks: Record<string, string[]>, computer_languages: string[],
 *   interfaces: import("./text.js").Language[], interface_picked: string | null,
 *   lists: OfferedList[]}}
 */
export const server = JSON.parse(document.getElementById("hello")?.textContent ?? "");

/** @param {string | undefined} language */
export const computersKnow = (language) => server.computer_languages.includes(language ?? "");

/**
 * A reason's sentence. A server that was upgraded under an open page may give one that the page lacks.
 * @param {Problem} problem
 */
export const worded = ({ reason, details }) => (hasText(reason) ? t(reason, details) : t("page.unknown"));

/**
 * A link that another device can open.
 * @param {string} route Such as `room/KEY`.
 */
export const linkTo = (route) => `${server.address}#/${route}`;

/**
 * Make a request, or throw a `Refusal`.
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} path
 * @param {object} [body] A Blob goes as it is, and anything else as JSON.
 * @param {{signal?: AbortSignal, headers?: Record<string, string>}} [options]
 */
export async function request(method, path, body, { signal, headers } = {}) {
  const json = body && !(body instanceof Blob);
  const response = await fetch(path, {
    method,
    body: json ? JSON.stringify(body) : body,
    headers: json ? { "content-type": "application/json", ...headers } : headers,
    signal,
  }).catch(unreachable);
  if (response.ok) return response;
  // A proxy's error page is no JSON.
  const problem = await response.json().catch(unreachable);
  throw new Refusal(problem);
}

/**
 * A request whose answer is JSON.
 * @param {Parameters<typeof request>} parts
 * @returns {Promise<any>}
 */
export const call = async (...parts) => (await request(...parts)).json().catch(unreachable);

/** @returns {never} */
function unreachable() {
  throw new Refusal({ reason: "page.unreachable", details: {} });
}
