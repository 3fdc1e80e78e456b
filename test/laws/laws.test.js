import { test } from "vitest";
import { properties } from "./properties/index.js";
import { prove } from "./properties/prove.js";

// `npm run test:laws` checks many more, from any seed.
const CASES = 300;

for (const property of properties) test(`law ${property.law}: ${property.name}`, () => prove(property, CASES, 1));
