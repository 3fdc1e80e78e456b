import { Window } from "happy-dom";
import { testSimulated } from "./simulated.js";

testSimulated(new Window());
