import { along, defaultClock as clock, Sequence, stagger, through, tween, tweenValue } from "escapement";
import { inView, morphTo, reduceMotion, scrub, splitText, style, svgPath } from "escapement/dom";

const $ = (selector) => document.querySelector(selector);
const rise = (element) =>
  tween(style(element), { y: 0, opacity: 1 }, { from: { y: 32, opacity: 0 }, duration: 0.9, ease: "quartOut" });

reduceMotion(clock, "system");
clock.play(stagger(splitText($("h1")).parts, 0.09, rise));
clock.play(tween(style($("#express")), { x: 0 }, { from: { x: -900 }, duration: 4, ease: "cubicOut" }));
inView(clock, $("#cabins"), stagger($("#cabins").children, 0.12, rise), { amount: 0.2 });

// Under scrub, only the proportions of these times matter.
const night = new Sequence()
  .add(tween(style($("#route")), { drawn: 1 }, { from: { drawn: 0 }, duration: 10 }))
  .join(tween(style($("#train")), along(svgPath($("#route")), { heading: "angle" }), { duration: 10 }))
  .join(tweenValue(0, 1400, (km) => $("#km").replaceChildren(Math.round(km)), { duration: 10 }))
  .join(tween(style($("#sky")), { "--sky": through("#111848", "#2a2466", "#a8485a") }, { duration: 10 }))
  .join(tween(style($("#hills")), { x: "-50%" }, { duration: 10 }))
  .insert(7, tween(style($("#moon")), { d: morphTo($("#sun")), fill: "#ffd27a" }, { duration: 2.5 }))
  .join(tween(style($("#stars")), { opacity: 0 }, { duration: 2 }));
scrub(clock, night, { target: $("#journey"), start: "top top", end: "bottom bottom", smooth: 0.5 });
