import { events } from "./events.js";
import { lightness } from "./lightness.js";
import { refusing } from "./refusing.js";
import { restoring } from "./restoring.js";
import { checksums, saving } from "./saving.js";
import { seeking } from "./seeking.js";
import { slicing } from "./slicing.js";
import { throwing } from "./throwing.js";
import { timetable } from "./timetable.js";

/** Each has an `id`, the number of its `law`, a `name`, the `cases` to draw from, and a `check` that throws. */
export const properties = Object.entries({
  slicing,
  events,
  timetable,
  lightness,
  seeking,
  restoring,
  throwing,
  refusing,
  saving,
  checksums,
}).map(([id, property]) => ({ id, ...property }));
