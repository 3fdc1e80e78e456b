import { defaultClock, play, spring } from "escapement";
import { drag, flip, measureLayout, reduceMotion, style } from "escapement/dom";
import { Presence, useClock } from "escapement/react";
import { StrictMode, useEffect, useImperativeHandle, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { DAYS, NEWS, SECTIONS } from "./texts.js";

reduceMotion(defaultClock, "system");

/** The props with which a `Presence` takes its children from `hidden` to `shown`, and back. */
const between = (hidden, shown) => ({
  enter: (element) => spring(style(element), shown, { from: hidden, duration: 0.6 }),
  exit: (element) => spring(style(element), hidden, { duration: 0.5 }),
});

const unfold = between({ height: 0, opacity: 0 }, { height: "auto", opacity: 1 });
const slideIn = between({ height: 0, opacity: 0, x: 40 }, { height: "auto", opacity: 1, x: 0 });
const rise = between({ y: "100%" }, { y: 0 });
const fade = between({ opacity: 0 }, { opacity: 1 });

function Accordion() {
  const [open, setOpen] = useState(SECTIONS[0].title);
  return SECTIONS.map(({ title, text }) => (
    <section key={title}>
      <button type="button" aria-expanded={open === title} onClick={() => setOpen(open === title ? null : title)}>
        {title}
      </button>
      <Presence {...unfold}>
        {open === title && (
          <div key="text">
            <p>{text}</p>
          </div>
        )}
      </Presence>
    </section>
  ));
}

function Toasts({ toasts, setToasts, inert }) {
  const list = useRef(null);
  const without = (toast) => toasts.filter((other) => other !== toast);
  function moveToTop(toast) {
    const before = measureLayout(list.current.children);
    flushSync(() => setToasts([toast, ...without(toast)]));
    play(flip(before, { spring: { duration: 0.6, bounce: 0.2 } }));
  }
  return (
    <ul ref={list} aria-live="polite" inert={inert}>
      <Presence {...slideIn}>
        {toasts.map((toast) => (
          <li key={toast.id}>
            <p style={{ "--hue": toast.hue }}>
              {toast.text}
              <button type="button" aria-label="Move to top" onClick={() => moveToTop(toast)}>
                ↑
              </button>
              <button type="button" aria-label="Dismiss" onClick={() => setToasts(without(toast))}>
                ×
              </button>
            </p>
          </li>
        ))}
      </Presence>
    </ul>
  );
}

function Sheet({ ref, close }) {
  const sheet = useRef(null);
  useImperativeHandle(ref, () => sheet.current);
  useClock((clock) => {
    function onRelease({ y, velocity }) {
      // If it closes, its exit takes over from this spring, and so begins at the finger's speed too.
      clock.play(spring(style(sheet.current), { y: 0 }, { velocity: velocity.y, duration: 0.6 }));
      if (y + velocity.y * 0.2 > sheet.current.offsetHeight / 2) close();
    }
    drag(clock, sheet.current, { axis: "y", bounds: { minY: 0 }, onRelease });
  });
  return (
    <dialog ref={sheet} open tabIndex={-1} aria-label="Days" onKeyDown={({ key }) => key === "Escape" && close()}>
      <h2>Choose a day</h2>
      <p>Or fling this sheet down to change nothing.</p>
      {DAYS.map((day) => (
        <button type="button" key={day} onClick={() => close(day)}>
          {day}
        </button>
      ))}
    </dialog>
  );
}

let count = 0;
const makeToast = (text = NEWS[count % NEWS.length]) => ({ id: count++, text, hue: 90 + count * 65 });
const firstToasts = [makeToast(), makeToast()].reverse();

function App() {
  const [toasts, setToasts] = useState(firstToasts);
  const [isOpen, setOpen] = useState(false);
  const notify = (toast) => setToasts((others) => [toast, ...others].slice(0, 4));
  const [opener, sheet] = [useRef(null), useRef(null)];
  useEffect(() => {
    if (!isOpen) return;
    sheet.current.focus({ preventScroll: true });
    return () => opener.current?.focus();
  }, [isOpen]);
  function close(day) {
    setOpen(false);
    if (day) notify(makeToast(`Moved to ${day}`));
  }
  return (
    <>
      <article inert={isOpen}>
        <h2>Your bicycle is on its way</h2>
        <Accordion />
        <footer>
          <button type="button" className="primary" ref={opener} onClick={() => setOpen(true)}>
            Change the day
          </button>
          <button type="button" onClick={() => notify(makeToast())}>
            Get an update
          </button>
        </footer>
      </article>
      <Toasts toasts={toasts} setToasts={setToasts} inert={isOpen} />
      <Presence {...fade}>{isOpen && <div key="scrim" className="cover" onPointerDown={() => close()} />}</Presence>
      <Presence {...rise}>{isOpen && <Sheet key="sheet" ref={sheet} close={close} />}</Presence>
    </>
  );
}

createRoot(document.querySelector("main")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
