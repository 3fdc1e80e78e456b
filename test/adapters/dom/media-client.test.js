import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage } from "./page.js";

// 30 seconds of grey at 20 frames a second, whose luma is 16 + 7 times the time, made by:
// ffmpeg -f lavfi -i "color=black:s=16x16:r=20:d=30,geq=lum='16+T*7':cb=128:cr=128" -c:v libvpx -g 10 -b:v 20k ramp.webm
const files = { "/ramp.webm": readFileSync(new URL("fixtures/ramp.webm", import.meta.url)) };

/**
 * The tests advance the clock themselves and wait for states, never for times, so a busy machine cannot fail them.
 * `settled` tells the state of the video once it has stopped seeking, and `follow` keeps the timer beside a playing one.
 */
async function openPlayer(timerOptions = {}) {
  const page = await openStage('<video id="video" src="ramp.webm" preload="none" muted></video>', { files });
  await page.evaluate(async (timerOptions) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
    window.until = async (condition) => {
      while (!condition()) await pause();
    };
    window.seeks = [];
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "currentTime");
    // `video.seeking` turns false a little before the event, on which the client may seek again.
    let seeking = false;
    video.addEventListener("seeked", () => {
      seeking = video.seeking;
    });
    Object.defineProperty(video, "currentTime", {
      get,
      set(time) {
        seeks.push(time);
        seeking = true;
        set.call(video, time);
      },
    });
    window.settled = async () => {
      do await pause();
      while (seeking || video.readyState < 2);
      return { paused: video.paused, time: Number(video.currentTime.toFixed(3)) };
    };
    window.follow = async (mediaTime, ahead = 0) => {
      while (timer.mediaTime < mediaTime) {
        await pause();
        clock.advance(Math.max(0, video.currentTime + ahead - timer.mediaTime) / video.playbackRate);
      }
    };
    window.errors = [];
    window.inner = clock.child();
    window.timer = new MediaTimer(inner, timerOptions);
    timer.addClient(mediaClient(video, { onError: (error) => errors.push(error.name) }));
    await until(() => timer.duration === 30);
    clock.advance(1);
  }, timerOptions);
  return page;
}

describeBrowsers("a video that follows a MediaTimer", () => {
  test("it plays from the start, holds the exact picture at a stop, and goes on at playTime", async () => {
    const page = await openPlayer();
    const states = await page.evaluate(async () => {
      timer.startTime = 2;
      const waiting = await settled();
      clock.advance(1);
      await follow(0.3);
      const seeksInPlay = seeks.length;
      timer.stopTime = 12;
      clock.advanceTo(13);
      const stopped = await settled();
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      await until(() => {
        context.drawImage(video, 0, 0, 1, 1);
        return Math.abs(context.getImageData(0, 0, 1, 1).data[1] - (70 * 255) / 219) < 3;
      });
      seeks.length = 0;
      timer.playTime = inner.time;
      await follow(10.3);
      return { waiting, seeksInPlay, stopped, seeks, playing: !video.paused };
    });
    expect(states).toEqual({
      waiting: { paused: true, time: 0 },
      seeksInPlay: 0,
      stopped: { paused: true, time: 10 },
      seeks: [],
      playing: true,
    });
  });

  test("it is sought only for real drift, and once", async () => {
    const page = await openPlayer();
    const { small, large, drift } = await page.evaluate(async () => {
      timer.startTime = inner.time;
      await follow(0.6, 0.15);
      const small = seeks.length;
      await until(() => video.readyState > 2);
      clock.advance(5);
      for (let frame = 0; frame < 5; frame++) clock.advance(0.1);
      return { small, large: seeks.length, drift: seeks[0] - timer.mediaTime };
    });
    expect([small, large]).toEqual([0, 1]);
    expect(drift).toBeCloseTo(-0.5, 6);
  });

  test.each([0.15, -0.15])("%d s of drift is cancelled by its rate, without a seek", async (offset) => {
    const page = await openPlayer({ mediaStartTime: 1 });
    const { rates, count, drift } = await page.evaluate(async (offset) => {
      timer.startTime = inner.time;
      await follow(1.3);
      seeks.length = 0;
      // The timer goes by the time that the video has played, at whatever rate, so that stalls are no drift.
      const rates = [];
      let [played, owed] = [video.currentTime, offset];
      await until(() => {
        const now = video.currentTime;
        owed += (now - played) / video.playbackRate;
        played = now;
        if (owed > 0) clock.advance(owed);
        owed = Math.min(owed, 0);
        if (video.playbackRate !== (rates.at(-1) ?? 1)) rates.push(video.playbackRate);
        return rates.at(-1) === 1 && Math.abs(timer.mediaTime - now) < 0.05;
      });
      return { rates, count: seeks.length, drift: Math.abs(timer.mediaTime - played) };
    }, offset);
    expect(rates[0]).toBeCloseTo(offset > 0 ? 1.1 : 0.9, 6);
    expect(count).toBe(0);
    expect(drift).toBeLessThan(0.05);
  });

  test("after eight stops in a row it is back within 0.05 s", async () => {
    const page = await openPlayer();
    const drift = await page.evaluate(async () => {
      timer.startTime = inner.time;
      await follow(0.2);
      for (let stop = 0; stop < 8; stop++) {
        timer.rate = 0;
        await settled();
        timer.rate = 1;
        // The timer goes on at once, while the element takes a moment to start.
        clock.advance(0.11);
      }
      let played = video.currentTime;
      await until(() => {
        const now = video.currentTime;
        if (!video.seeking) clock.advance(Math.max(now - played, 0) / video.playbackRate);
        played = video.currentTime;
        return !video.seeking && video.playbackRate === 1 && played > 1.2;
      });
      return Math.abs(timer.mediaTime - played);
    });
    expect(drift).toBeLessThan(0.05);
  });

  test("a new source plays on at the timer's rate and time", async () => {
    const page = await openPlayer({ rate: 2 });
    const { rate, count } = await page.evaluate(async () => {
      timer.startTime = inner.time;
      clock.advance(4);
      await follow(8.2);
      video.src = "ramp.webm?again";
      seeks.length = 0;
      clock.advance(0);
      const rate = video.playbackRate;
      await until(() => {
        clock.advance(0);
        return video.currentTime > 8.2;
      });
      return { rate, count: seeks.length };
    });
    expect([rate, count]).toEqual([2, 1]);
  });

  test("a source that has failed before the client is made rejects the duration too", async () => {
    const page = await openStage();
    const message = await page.evaluate(async () => {
      box.innerHTML = '<video><source src="missing.webm"></video>';
      await new Promise((resolve) => box.querySelector("source").addEventListener("error", resolve));
      await new Promise((resolve) => setTimeout(resolve, 50));
      return mediaClient(box.firstChild).duration.catch((error) => error.message);
    });
    expect(message).toMatch(/cannot be played: no source could be loaded/);
  });

  test("its rate is the timer's times the clock's, and a paused clock pauses it", async () => {
    const page = await openPlayer({ rate: 2 });
    const states = await page.evaluate(async () => {
      const state = () => [video.paused, video.playbackRate];
      timer.startTime = inner.time;
      const states = [state()];
      inner.rate = 1.5;
      await follow(0.5);
      states.push(state());
      inner.pause();
      states.push([video.paused, Math.abs((await settled()).time - timer.mediaTime) < 0.003]);
      inner.resume();
      timer.rate = 0.5;
      return [...states, state(), errors];
    });
    expect(states).toEqual([[false, 2], [false, 3], [true, true], [false, 0.75], []]);
  });

  test.each([
    [-2, 28],
    [0.01, 0.01],
    [20, 20],
  ])("at rate %d, which a browser cannot play, it is stepped, one seek at a time", async (rate, time) => {
    const page = await openPlayer({ rate });
    const { state, count } = await page.evaluate(async () => {
      timer.startTime = inner.time;
      for (let frame = 0; frame < 50; frame++) clock.advance(0.02);
      await until(() => Math.abs(video.currentTime - timer.mediaTime) < 0.003);
      return { state: await settled(), count: seeks.length };
    });
    expect([state, count]).toEqual([{ paused: true, time }, 2]);
  });

  test("a trim cuts off both ends, and a loop goes back to the trimmed start", async () => {
    const page = await openPlayer({ mediaStartTime: 4, mediaStopTime: 20 });
    const states = await page.evaluate(async () => {
      timer.startTime = inner.time;
      timer.loop = true;
      await follow(4.2);
      const first = [...seeks];
      clock.advance(20 - timer.mediaTime);
      const seam = [seeks.at(-1), video.paused];
      timer.loop = false;
      clock.advance(17);
      return { first, seam, end: await settled() };
    });
    expect(states).toEqual({ first: [4], seam: [4, false], end: { paused: true, time: 20 } });
  });

  test("a video that ends before its timer waits there, and plays again after the seam", async () => {
    const page = await openPlayer();
    const states = await page.evaluate(async () => {
      timer.startTime = inner.time;
      timer.loop = true;
      timer.mediaTime = 29.85;
      await until(() => video.ended);
      clock.advance(0.05);
      const waiting = await settled();
      clock.advance(0.1);
      await follow(0.2);
      return { waiting, playing: !video.paused };
    });
    expect(states).toEqual({ waiting: { paused: true, time: 30 }, playing: true });
  });

  test("a refusal to play is reported once, and the picture still follows", async () => {
    const page = await openPlayer();
    const states = await page.evaluate(async () => {
      video.play = () => Promise.reject(new DOMException("No gesture yet.", "NotAllowedError"));
      timer.startTime = inner.time;
      await until(() => errors.length > 0);
      for (let frame = 0; frame < 5; frame++) clock.advance(0.01);
      await until(() => video.currentTime > 0.049);
      return { errors, state: await settled() };
    });
    expect(states).toEqual({ errors: ["NotAllowedError"], state: { paused: true, time: 0.05 } });
  });

  test("under drive, it plays in real time to the end of the trim", async () => {
    const page = await openPlayer({ mediaStartTime: 1, mediaStopTime: 2 });
    const states = await page.evaluate(async () => {
      drive(clock);
      timer.startTime = inner.time;
      const playing = !video.paused;
      await until(() => !timer.isActive);
      return { playing, end: await settled(), errors };
    });
    expect(states).toEqual({ playing: true, end: { paused: true, time: 2 }, errors: [] });
  });

  test("a file that cannot be played rejects the duration, and bad arguments are refused", async () => {
    const page = await openStage("", { files: { "/broken.webm": "not a video" } });
    const messages = await page.evaluate(() => {
      const durationOf = async (html, options) => {
        box.innerHTML = html;
        return mediaClient(box.firstChild, options).duration;
      };
      const attempts = [
        ['<audio src="broken.webm">'],
        ['<video><source src="broken.webm">'],
        ["<p>"],
        ["<video>", { maxDrift: 0 }],
      ];
      return Promise.all(attempts.map((attempt) => durationOf(...attempt).catch((error) => error.message)));
    });
    expect(messages).toEqual([
      expect.stringMatching(/^The audio ".*broken.webm" cannot be played: .+/),
      expect.stringMatching(/^The video ".*broken.webm" cannot be played: no source could be loaded\.$/),
      "element must be a video or audio element, but is an object (HTMLParagraphElement).",
      "maxDrift must be above 0, but is 0.",
    ]);
  });
});
