// Checks the laws on many random programs.
import { program as command } from "commander";
import { Clock } from "escapement";
import { proveOrSave, replay, withCaseArguments } from "./command.js";
import { properties } from "./properties/index.js";

withCaseArguments(command.name("npm run test:laws --"), 100_000).parse();

if (command.opts().replay) await replay(command, properties);
else {
  await proveAll(...command.processedArgs);
  playAMonth();
}

async function proveAll(programs, seed) {
  for (const [index, property] of properties.entries()) {
    const share = Math.floor((programs + index) / properties.length);
    const began = performance.now();
    // Each property has a seed of its own, so that no two draw the same programs.
    const holds = await proveOrSave(property, share, seed * properties.length + index, command.name());
    const outcome = holds
      ? `${share} programs, ${Math.round((performance.now() - began) / 1000)} s`
      : "BROKEN, as above";
    console.log(`Law ${property.law}: ${property.name}: ${outcome}`);
  }
}

function playAMonth() {
  const clock = new Clock();
  let timeouts = 0;
  clock.every(0.1, () => timeouts++);
  // Elevenths of an hour lie off the grid, and each step stays far below maxEventsPerAdvance.
  for (let step = 0; step < 30 * 24 * 11; step++) clock.advance(3600 / 11);
  console.log(`In 30 days, a timer of 0.1 s fired ${timeouts} times out of 25920000.`);
  if (timeouts !== 25_920_000) process.exitCode = 1;
}
