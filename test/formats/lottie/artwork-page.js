// Runs in the page: real players that draw on canvases, and what their pixels show.
import { DotLottie } from "@lottiefiles/dotlottie-web";
import lottie from "lottie-web";
import { slider } from "./slider.js";

// By default the player would fetch its WebAssembly from a CDN.
DotLottie.setWasmUrl("/node_modules/@lottiefiles/dotlottie-web/dist/dotlottie-player.wasm");

const PLAYERS = {
  "lottie-web": (canvas, animationData, autoplay) => {
    const rendererSettings = { context: canvas.getContext("2d"), clearCanvas: true };
    return lottie.loadAnimation({ renderer: "canvas", rendererSettings, animationData, autoplay });
  },
  "dotlottie-web": (canvas, data, autoplay) => new DotLottie({ canvas, data, autoplay }),
};

/** `seen()` gives the left edge of the slider's bar to the nearest pixel, with "lit" after it if the lamp is on. */
export async function loadSlider(kind, { autoplay = false, ...timing } = {}) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 100, height: 4 });
  const player = PLAYERS[kind](canvas, slider(timing), autoplay);
  await new Promise((resolve) => player.addEventListener(kind === "lottie-web" ? "DOMLoaded" : "load", resolve));
  const seen = () => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, 100, 4);
    const edge = Array.from({ length: 100 }, (_, x) => data[4 * x + 3]).findIndex((alpha) => alpha > 127);
    return `${edge < 0 ? "blank" : edge}${data[4 * 305 + 3] > 127 ? " lit" : ""}`;
  };
  return { player, seen };
}
