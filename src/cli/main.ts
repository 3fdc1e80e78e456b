#!/usr/bin/env node
import { playDemo } from "./demo.js";
import { endQuietlyWhenUnread, note } from "./output.js";
import { program } from "./program.js";

endQuietlyWhenUnread();
(process.argv.length > 2 ? program.parseAsync() : playDemo()).catch((error) => {
  note(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
});
