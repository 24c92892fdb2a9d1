// The game's WebSockets.

import { lookForTurns } from "./turns.js";

/** @typedef {(isOpen: boolean, text?: string) => void} Receive */
/** @typedef {{ url: string, receive: Receive, socket?: WebSocket, hello?: string, move?: string }} Connection */

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 30_000;

/** @type {Map<number, Connection>} */
const connections = new Map();
let lastId = 0;

/**
 * A hidden tab runs no frames, so there the page opens the next socket itself. It repeats the
 * token and the last move, which does no harm if the server has had it.
 * @param {number} id
 * @param {number} retryMs
 * @returns {void}
 */
function connect(id, retryMs) {
  const connection = connections.get(id);
  if (!connection) return;
  const { url, receive } = connection;
  try {
    const socket = (connection.socket = new WebSocket(url));
    socket.onopen = () => {
      retryMs = FIRST_RETRY_MS;
      for (const text of [connection.hello, connection.move]) if (text) socket.send(text);
      receive(true);
    };
    socket.onclose = () => {
      receive(false);
      setTimeout(() => document.hidden && connect(id, Math.min(2 * retryMs, LONGEST_RETRY_MS)), retryMs);
    };
    socket.onmessage = ({ data }) => {
      receive(true, String(data));
      lookForTurns();
    };
  } catch {
    // A page on HTTPS may not open a plain socket.
    setTimeout(() => receive(false));
  }
}

/**
 * @param {string} url
 * @param {Receive} receive
 * @returns {number} its id
 */
export function openSocket(url, receive) {
  connections.set(++lastId, { url, receive });
  connect(lastId, FIRST_RETRY_MS);
  return lastId;
}

/**
 * @param {number} id
 * @param {string} text
 * @returns {void}
 */
export function sendOnSocket(id, text) {
  const connection = connections.get(id);
  if (!connection) return;
  const { type } = JSON.parse(text);
  if (type === "hello" || type === "move") Object.assign(connection, { [type]: text });
  if (connection.socket?.readyState === WebSocket.OPEN) connection.socket.send(text);
}

/**
 * @param {number} id
 * @returns {void}
 */
export function closeSocket(id) {
  connections.get(id)?.socket?.close();
  connections.delete(id);
}
