// One player's page. It plays far enough ahead that its presses reach the server in time for their frames.
import { deserialize, serialize } from "escapement/state";
import { draw } from "./draw.js";
import { names } from "./duel.js";
import { Peer } from "./peer.js";

const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "fire" };

const $ = (selector) => document.querySelector(selector);
const socket = new WebSocket(`ws://${location.host}/rollback/duel`);
const send = (message) => socket.send(JSON.stringify(message));
const pressed = [];
const counts = { agreed: 0, differed: 0 };
let player;
let peer;

socket.binaryType = "arraybuffer";
socket.onclose = () => {
  $("fieldset").disabled = true;
  $("#notice").value = "The server has gone. Start it with “npm run examples”, and reload.";
};
socket.onmessage = ({ data }) => {
  if (data instanceof ArrayBuffer) return open(data);
  const message = JSON.parse(data);
  if (message.type === "frame") playFrame(message);
  else if (message.type === "seat") takeSeat(message.player);
  else $("#notice").value = `That file was not loaded. ${message.reason}`;
};

function takeSeat(seat) {
  player = seat;
  $("#seat").textContent = player === undefined ? "You are watching" : `You are player ${player + 1}`;
  for (const button of document.querySelectorAll("[data-button]")) button.disabled = player === undefined;
}

function open(bytes) {
  $("#notice").value = peer ? "Loaded" : "Joined";
  peer = new Peer(deserialize(bytes, names));
  $("#notice").value += ` at frame ${peer.duel.frame}, from ${bytes.byteLength} bytes.`;
  $("fieldset").disabled = false;
}

function playFrame({ frame, buttons, checksum }) {
  const own = peer.confirm(buttons);
  const roundTrip = 2 * $("#lag").valueAsNumber + 2;
  while (peer.framesAhead < roundTrip) {
    const button = pressed.shift() ?? null;
    if (button) send({ frame: peer.duel.frame, button });
    peer.guess([0, 1].map((seat) => (seat === player ? button : null)));
  }
  counts[own === checksum ? "agreed" : "differed"]++;
  // Every frame is compared, and one a second is shown.
  if (frame % 60 !== 0) return;
  const shown = { frame, own, server: checksum, replayed: peer.replayedFrames, ...counts };
  for (const [id, value] of Object.entries(shown)) $(`#${id}`).textContent = value;
}

function press(button) {
  if (peer && player !== undefined) pressed.push(button);
}

for (const each of document.querySelectorAll("[data-button]")) each.onclick = () => press(each.dataset.button);
window.onkeydown = (event) => {
  if (!(event.key in KEYS) || event.target === $("#lag")) return;
  event.preventDefault();
  press(KEYS[event.key]);
};

$("#lag").oninput = ({ target: { valueAsNumber: lag } }) => {
  send({ lag });
  $("#milliseconds").textContent = `${Math.round((lag * 1000) / 60)} ms`;
};

$("#save").onclick = () => {
  const href = URL.createObjectURL(new Blob([serialize(peer.duel, names)]));
  Object.assign(document.createElement("a"), { href, download: "duel.save" }).click();
  URL.revokeObjectURL(href);
  $("#notice").value = `Saved at frame ${peer.duel.frame}.`;
};

$("#load").onclick = () => $("#file").click();
$("#file").onchange = async ({ target }) => {
  const [file] = target.files;
  if (file.size > 100_000) $("#notice").value = "That file is too large to be a duel.";
  else socket.send(await file.arrayBuffer());
  // Otherwise choosing the same file again would be no change.
  target.value = "";
};

requestAnimationFrame(function render() {
  if (peer) draw($("canvas"), peer.duel);
  requestAnimationFrame(render);
});
