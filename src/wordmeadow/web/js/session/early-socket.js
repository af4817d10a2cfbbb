// On a room's link, boot.js opens the socket while the scripts are still on their way.

/** @typedef {{socket: WebSocket, messages: MessageEvent[]}} EarlySocket */

/** @type {EarlySocket | undefined} */
let offered;

/**
 * Let the first render take the socket, and close it if that has no use for it.
 * @param {EarlySocket | undefined} early
 * @param {() => void} render
 */
export function offering(early, render) {
  offered = early;
  render();
  offered?.socket.close();
  offered = undefined;
}

/**
 * A socket to `address`, with the messages that it has already received.
 * @param {URL} address
 * @returns {EarlySocket}
 */
export function socketTo(address) {
  const early = offered;
  if (early?.socket.url !== address.href || early.socket.readyState > WebSocket.OPEN) {
    return { socket: new WebSocket(address), messages: [] };
  }
  offered = undefined;
  return early;
}
