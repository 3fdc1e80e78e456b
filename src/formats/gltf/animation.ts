import type { Clip } from "../../clips/clip.js";
import { cached } from "../../clips/key-reader.js";
import type { KeyColumns } from "../../clips/track-init.js";
import { type ClipMaker, checkTrackWidth } from "../clip-maker.js";
import { checkShape } from "../json.js";
import type { AccessorReader, Numbers } from "./accessor.js";
import type { KeyStore } from "./key-store.js";
import { checkInput, checkOutput, type KeySource, readKeys, readTimes } from "./sampler.js";
import { type Animation, Channel, checkIndex, Sampler } from "./schema.js";
import type { Target } from "./target.js";

type FindTarget = (channel: Channel, where: string) => Target | undefined;

/** One animation, checked as far as its JSON allows. It becomes a clip once the key store is loaded. */
export class AnimationPlan {
  readonly #name: string;
  readonly #where: string;
  readonly #store: KeyStore;
  readonly #samplers: Sampler[];
  /** Each accessor of key times, with the path of its first use. */
  readonly #inputs = new Map<AccessorReader, string>();
  readonly #sources = new Map<string, KeySource>();
  readonly #tracks: { target: Target; source: KeySource }[] = [];
  readonly #droppedChannels: number[] = [];

  constructor({ name, samplers, channels }: Animation, where: string, store: KeyStore, findTarget: FindTarget) {
    this.#name = name;
    this.#where = where;
    this.#store = store;
    // Samplers that no track uses count towards the duration too.
    this.#samplers = samplers.map((sampler, index) => this.#addSampler(sampler, `${where}.samplers[${index}]`));
    channels.forEach((item, index) => {
      const path = `${where}.channels[${index}]`;
      const channel = checkShape(Channel, item, path);
      const target = findTarget(channel, path);
      if (target) this.#addTrack(target, channel.sampler, path);
      else this.#droppedChannels.push(index);
    });
  }

  get warnings(): string[] {
    const [first, ...others] = this.#droppedChannels;
    if (first === undefined) return [];
    const subject = others.length === 0 ? "is" : `and ${others.length} more are`;
    return [`${this.#where}.channels[${first}] ${subject} left out: the target is missing, or of an unknown kind.`];
  }

  toClip(maker: ClipMaker): Clip {
    const times = new Map<AccessorReader, Numbers>();
    let duration = 0;
    for (const [input, where] of this.#inputs) {
      const keyTimes = readTimes(input, where);
      times.set(input, keyTimes);
      duration = Math.max(duration, keyTimes[keyTimes.length - 1]);
    }
    const columns = new Map<KeySource, KeyColumns>();
    const tracks = this.#tracks.map(({ target: { name, nodeId, property }, source }) => {
      const keys = cached(columns, source, () => readKeys(source, times.get(source.input) as Numbers));
      return { name, nodeId, property, keys };
    });
    return maker.make({ name: this.#name, duration, tracks }, this.#where);
  }

  #addSampler(item: unknown, where: string): Sampler {
    const sampler = checkShape(Sampler, item, where);
    const input = this.#store.accessor(sampler.input, `${where}.input`);
    if (!this.#inputs.has(input)) {
      checkInput(input, `${where}.input`);
      this.#store.reserve(input);
      this.#inputs.set(input, `${where}.input`);
    }
    return sampler;
  }

  #addTrack(target: Target, samplerIndex: number, channelPath: string): void {
    checkIndex(this.#samplers, "samplers", samplerIndex, `${channelPath}.sampler`);
    const sampler = this.#samplers[samplerIndex];
    const { interpolation } = sampler;
    const { isBoolean = false } = target;
    const where = `${this.#where}.samplers[${samplerIndex}]`;
    const input = this.#store.accessor(sampler.input, `${where}.input`);
    const output = this.#store.accessor(sampler.output, `${where}.output`);
    const wanted = { input, output, interpolation, isBoolean, where };
    checkOutput(wanted, target);
    const source = cached(this.#sources, `${sampler.input} ${sampler.output} ${interpolation} ${isBoolean}`, () => {
      this.#store.reserve(output);
      checkTrackWidth(`${where}.output`, output.length / input.count / (interpolation === "CUBICSPLINE" ? 3 : 1));
      return wanted;
    });
    this.#tracks.push({ target, source });
  }
}
