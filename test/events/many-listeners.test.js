import { Clock } from "escapement";
import { expect, test } from "vitest";

const numbers = Array.from({ length: 200 }, (_, index) => index);

function listenedTimer(listen) {
  const clock = new Clock();
  const timer = clock.every(1);
  const heard = [];
  const offs = numbers.map((number) => listen(timer, () => heard.push(number), number));
  const fire = () => {
    clock.advance(1);
    return heard.splice(0);
  };
  return { timer, heard, offs, fire };
}

test("once-listeners among others each run once, in the order added", () => {
  const { fire } = listenedTimer((timer, note, number) => timer[number % 10 ? "once" : "on"]("timeout", note));
  expect([fire(), fire()]).toEqual([numbers, numbers.filter((number) => number % 10 === 0)]);
});

test("removing most listeners, each of them twice, keeps the rest in order", () => {
  const { offs, fire } = listenedTimer((timer, note) => timer.on("timeout", note));
  for (const number of [...numbers.toReversed(), ...numbers]) if (number % 7) offs[number]();
  expect(fire()).toEqual(numbers.filter((number) => number % 7 === 0));
});

test("a handler that removes most listeners and adds one skips no other, and the new one waits its turn", () => {
  const { timer, heard, offs, fire } = listenedTimer((timer, note, number) =>
    timer.on("timeout", number === 100 ? () => clearOut() : note),
  );
  function clearOut() {
    for (const off of offs.slice(0, 190)) off();
    timer.on("timeout", () => heard.push("new"));
  }
  expect(fire()).toEqual([...numbers.slice(0, 100), ...numbers.slice(190)]);
  expect(fire()).toEqual([...numbers.slice(190), "new"]);
});
