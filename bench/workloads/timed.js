/** A workload that is timed by the frame. Each of its `scenes` makes a contender's scene for a number of items. */
export function timed({ scenes, size, ...workload }) {
  const contenders = Object.entries(scenes).map(([name, scene]) => [
    name,
    async (meter) => meter.timeFrames(await scene(size)),
  ]);
  return { ...workload, unit: "ms", rounds: 5, scenes, size, contenders: Object.fromEntries(contenders) };
}
