// The game's WebSockets.

import { lookForTurns } from "./turns.js";

/** @type {Map<number, WebSocket>} */
const sockets = new Map();
let lastId = 0;

/**
 * @param {string} url
 * @param {(isOpen: boolean, text?: string) => void} receive
 * @returns {number} its id
 */
export function openSocket(url, receive) {
  try {
    const socket = new WebSocket(url);
    socket.onopen = () => receive(true);
    socket.onclose = () => receive(false);
    socket.onmessage = ({ data }) => {
      receive(true, String(data));
      lookForTurns();
    };
    sockets.set(lastId + 1, socket);
  } catch {
    // A page on HTTPS may not open a plain socket.
    setTimeout(() => receive(false));
  }
  return ++lastId;
}

/**
 * @param {number} id
 * @param {string} text
 * @returns {void}
 */
export function sendOnSocket(id, text) {
  const socket = sockets.get(id);
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/**
 * @param {number} id
 * @returns {void}
 */
export function closeSocket(id) {
  sockets.get(id)?.close();
  sockets.delete(id);
}
