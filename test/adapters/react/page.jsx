// What the server renders and the browser hydrates.
import { tween } from "escapement";
import { splitText, style } from "escapement/dom";
import { Presence, useClock, useStatus } from "escapement/react";
import { useRef } from "react";

const slideIn = (element) => tween(style(element), { x: 0 }, { from: { x: 100 }, duration: 1 });

export function Page({ clock, playable }) {
  const heading = useRef(null);
  useClock(
    (own) => {
      const { parts, revert } = splitText(heading.current);
      own.play(slideIn(parts[0]));
      return revert;
    },
    [],
    { parent: clock },
  );
  return (
    <main>
      <h1 ref={heading}>Good day</h1>
      <Presence enter={slideIn} clock={clock}>
        <p key="a">{useStatus(playable)}</p>
      </Presence>
    </main>
  );
}
