import type { ClientList } from "../../media/client-list.js";
import { Follower } from "../../media/follower.js";
import type { MediaClient } from "../../media/media-client.js";
import { MediaCore } from "../../media/media-core.js";
import { MediaTimer } from "../../media/media-timer.js";
import type { Schedule } from "../../media/schedule.js";
import { assign, computed, fields, part, UNSAVED } from "../schema.js";
import type { Kind } from "../stream.js";
import { finite, flag, holder, instant, list, natural, number, optional, record, whole } from "../types.js";
import { listeners } from "./emitters.js";
import { anyClock, heldValues, playheadMadeBy, playheadSchema } from "./time.js";

const schedule = fields<Schedule>({
  startsAt: instant,
  playsAt: instant,
  stopsAt: instant,
  willStart: flag,
  willPlay: flag,
  willStop: flag,
  loops: flag,
});

const clients = fields<ClientList>({
  timer: UNSAVED,
  followers: computed(
    // A playable's length is its own. That of any other client is saved, as it may have come from a promise.
    list(record({ client: holder, length: optional(natural) })),
    ({ followers }: ClientList) =>
      Array.from(followers.values(), (each) => ({
        client: each.client as never,
        length: each.transport ? undefined : each.length(),
      })),
    ({ timer }, followers, input) =>
      input.later("link", () => {
        for (const { client, length } of followers) {
          const follower = new Follower(client as unknown as MediaClient, length);
          (timer as MediaCore).enlist(follower);
          input.later("commit", () => (timer as MediaCore).awaitLength(follower));
        }
      }),
  ),
  nextCue: number,
});

export const mediaTimer: Kind<MediaCore> = {
  name: "mediaTimer",
  of: MediaCore,
  head: playheadMadeBy(() => new MediaTimer(anyClock())),
  body: fields<MediaCore>({
    listeners,
    ...playheadSchema(),
    active: flag,
    // A `stopTime` is compared with this, also at rate 0, where `time` leaves it out.
    stillSince: computed(
      optional(whole),
      (core: MediaCore) => (core.active && core.speed === 0 ? core.since : undefined),
      (core, since = core.since) => assign(core, { since }),
    ),
    low: natural,
    high: natural,
    wrapped: whole,
    schedule: part((core: MediaCore) => core.schedule, schedule),
    clients: part((core: MediaCore) => core.clients, clients),
    interval: whole,
    length: natural,
    rate: finite,
    trimStart: whole,
    trimStop: whole,
    hasReported: flag,
    wasStopped: flag,
    startsOver: flag,
    heldValues,
  }),
};
