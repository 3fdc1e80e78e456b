import { checkObject, refuse } from "../checks/arguments.js";
import { adapterOf } from "../properties/adapter.js";
import { Driver } from "../properties/driver.js";
import { type Holder, type Key, keyIn, locateKey } from "../properties/store.js";
import type { State, StateOf } from "../time/state.js";
import { PlainPlayable, type Playable } from "../transport/playable.js";

/** Assigns `props`, of any type, in no time. Going backwards, it puts back the values that it found. */
export function set<Target extends object>(target: Target, props: NoInfer<Partial<Target>>): Playable;
/** The same, for a target whose type is generic, such as `this`. */
export function set<Target extends object, Name extends keyof Target>(
  target: Target,
  props: Pick<Target, Name>,
): Playable;
/** The same, for a target that says for itself what can be assigned, as `style(element)` does. */
export function set<Props>(target: { readonly "~setProps": Props }, props: NoInfer<Props>): Playable;
export function set(target: object, props: unknown): Playable {
  checkObject("target", target);
  const names = Object.keys(checkObject("props", props as Holder));
  const adapter = adapterOf(target);
  for (const name of names) {
    if (adapter) adapter.check(name, (props as Holder)[name]);
    else if (!(name in target) || name === "__proto__") refuse(`target.${name}`, "a property that exists", undefined);
  }
  const places = names.map((name) => locateKey(target, keyIn(target, name)));
  return new PlainPlayable(new Assignment(target, places, Object.values(props as Holder)).transport);
}

export class Assignment extends Driver {
  static override readonly state: State = {
    target: "fixed",
    holders: "fixed",
    names: "fixed",
    values: "fixed",
  } satisfies StateOf<Assignment, Driver>;
  readonly holders: readonly Holder[];
  readonly names: readonly Key[];

  constructor(
    readonly target: object,
    places: readonly [Holder, Key][],
    readonly values: readonly unknown[],
  ) {
    super({}, 0);
    this.holders = places.map(([holder]) => holder);
    this.names = places.map(([, key]) => key);
  }

  keys(): readonly Key[] {
    return this.names;
  }

  holderOf(index: number): Holder {
    return this.holders[index];
  }

  ownerOf(): object {
    return this.target;
  }

  usesAdapter(): boolean {
    return adapterOf(this.target) !== undefined;
  }

  write(): void {
    const { backward, parent } = this.transport;
    for (let index = 0; index < this.names.length; index++) {
      if (!this.drives(index)) continue;
      // An adapter skips a value that it wrote last. Reading shows it if other code has changed the property since.
      this.adapterAt(index)?.read(this.names[index] as string);
      if (backward && !parent) this.putBackOne(index);
      else this.assign(index, this.values[index]);
    }
  }
}
