import { JSDOM } from "jsdom";
import { testSimulated } from "./simulated.js";

testSimulated(new JSDOM("<!doctype html>").window);
