// Runs in the page: real players that draw on canvases, and what their pixels show.
import { DotLottie } from "@lottiefiles/dotlottie-web";
import lottie from "lottie-web";
import { slider } from "./slider.js";

// By default the player would fetch its WebAssembly from a CDN.
DotLottie.setWasmUrl("/node_modules/@lottiefiles/dotlottie-web/dist/dotlottie-player.wasm");

const PLAYERS = {
  "lottie-web": (canvas, animationData, settings) => {
    const rendererSettings = { context: canvas.getContext("2d"), clearCanvas: true };
    return lottie.loadAnimation({ renderer: "canvas", rendererSettings, animationData, ...settings });
  },
  "dotlottie-web": (canvas, data, settings) => new DotLottie({ canvas, data, ...settings }),
};

/** `seen()` gives the left edge of the slider's bar to the nearest pixel, with "lit" after it if the lamp is on. */
export async function loadSlider(kind, { autoplay = false, settings, ...timing } = {}) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 100, height: 4 });
  const player = PLAYERS[kind](canvas, slider(timing), { autoplay, ...settings });
  await new Promise((resolve) => player.addEventListener(kind === "lottie-web" ? "DOMLoaded" : "load", resolve));
  const seen = () => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, 100, 4);
    const edge = Array.from({ length: 100 }, (_, x) => data[4 * x + 3]).findIndex((alpha) => alpha > 127);
    return `${edge < 0 ? "blank" : edge}${data[4 * 305 + 3] > 127 ? " lit" : ""}`;
  };
  return { player, seen };
}
