// The server, which runs in Node. It plays each frame once, and tells every page that frame's buttons and checksum.
// Text messages are JSON. A binary message, in either direction, is a whole saved duel.
import { Clock, drive } from "escapement";
import { checksum, deserialize, serialize } from "escapement/state";
import { WebSocketServer } from "ws";
import { BUTTONS, makeDuel, names, step } from "./duel.js";
import { SlowLine } from "./slow-line.js";

const MAX_LAG = 30;

const sockets = new WebSocketServer({ noServer: true, maxPayload: 100_000, verifyClient: isOwnPage });
const clients = new Set();
let duel;
let stop;

/** Handles the `upgrade` event of an HTTP server that listens on the loopback address. */
export function accept(request, socket, head) {
  sockets.handleUpgrade(request, socket, head, join);
}

/** A browser lets any site open a WebSocket to this machine, so the server checks where the page came from. */
function isOwnPage({ origin, req }) {
  return ["127.0.0.1", "localhost"].some((host) => origin === `http://${host}:${req.socket.localPort}`);
}

function join(socket) {
  if (clients.size === 0) begin();
  // The first two pages play, and any others watch.
  const player = [0, 1].find((seat) => !clientAt(seat));
  const client = { socket, player, presses: [], up: new SlowLine(), down: new SlowLine() };
  clients.add(client);
  socket.on("message", (data, isBinary) => client.up.put(() => receive(client, data, isBinary)));
  socket.on("error", (error) => console.warn(`A page was dropped: ${error.message}`));
  socket.on("close", () => {
    clients.delete(client);
    if (clients.size === 0) stop();
  });
  send(client, { type: "seat", player });
  // This is all that a late join takes.
  send(client, serialize(duel, names));
}

function begin() {
  duel = makeDuel();
  const realTime = new Clock();
  realTime.every(1 / 60, tick);
  stop = drive(realTime);
}

function tick() {
  for (const { up } of clients) up.tick();
  // A press that comes too late for its frame counts in this one.
  const buttons = [0, 1].map((seat) => {
    const presses = clientAt(seat)?.presses ?? [];
    return presses[0]?.frame <= duel.frame ? presses.shift().button : null;
  });
  step(duel, buttons);
  const message = { type: "frame", frame: duel.frame, buttons, checksum: checksum(duel, names) };
  for (const client of clients) {
    send(client, message);
    client.down.tick();
  }
}

function receive(client, data, isBinary) {
  try {
    if (isBinary) return load(data);
    const { lag, frame, button } = JSON.parse(data);
    if (Number.isInteger(lag) && lag >= 0 && lag <= MAX_LAG) client.up.lag = client.down.lag = lag;
    // A press for a far frame was made before a load, and would hold up those behind it.
    if (BUTTONS.includes(button) && frame <= duel.frame + 3 * MAX_LAG) client.presses.push({ frame, button });
  } catch (error) {
    send(client, { type: "refusal", reason: error.message });
  }
}

function load(bytes) {
  // A sound save of something other than a duel fails here, on a copy.
  step(deserialize(bytes, names), ["fire", "left"]);
  duel = deserialize(bytes, names);
  for (const client of clients) {
    client.presses = [];
    send(client, bytes);
  }
}

const clientAt = (seat) => [...clients].find(({ player }) => player === seat);

function send({ socket, down }, message) {
  down.put(() => socket.send(message instanceof Uint8Array ? message : JSON.stringify(message)));
}
