// One process's part of the raid: it opens the save of the process before, plays some frames, and saves for the next.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "escapement/state";
import { begin, names, playOn } from "./raid.js";

const game = existsSync("raid.save") ? deserialize(readFileSync("raid.save"), names) : begin();
console.log(JSON.stringify(playOn(game, Number(process.argv[2]))));
writeFileSync("raid.save", serialize(game, names));
