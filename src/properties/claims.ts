import type { Key } from "./store.js";

/** What the table of claims needs of a driver. Its properties are known by index. */
export interface Claimant {
  readonly transport: { top(): object; write(isFrame: boolean): void };
  keys(): readonly Key[];
  holderOf(index: number): object;
  ownerOf(index: number): object;
  soleHolder(): object | undefined;
  drives(index: number): boolean;
  isAdditive(): boolean;
  lose(index: number): void;
  afterLoss(): void;
}

/** Claims a whole object for a driver that is made only when something asks who drives that object. */
export interface LightClaimant<Driver> {
  toFull(): Driver;
}

/** One property of a driver. */
export interface Claim<Driver> {
  readonly driver: Driver;
  readonly index: number;
}

function moves(driver: Claimant, object: object): boolean {
  const isIn = (index: number) => driver.holderOf(index) === object || driver.ownerOf(index) === object;
  return driver.isAdditive() || driver.keys().some((_, index) => driver.drives(index) && isIn(index));
}

/** Who drives each property under one root clock. It follows from the drivers' state, so no snapshot copies it. */
export class Claims<Driver extends Claimant> {
  /** Mixers that wait for a property that was taken from them. */
  readonly waiting = new Set<{ regain(): void }>();
  /**
   * Most objects have one tween, which then stands for all its keys. A Map with explicit deletes, because a WeakMap
   * doubles the cost of short tweens.
   */
  readonly #byHolder = new Map<object, Driver | LightClaimant<Driver> | Map<Key, Claim<Driver>>>();
  /** The drivers that reach into an object, as `tween(ship, { hull: { colour: { r: 1 } } })` does into `ship`. */
  readonly #byOwner = new Map<object, Set<Driver>>();

  has(holder: object): boolean {
    return this.#byHolder.has(holder);
  }

  find(holder: object, key: Key): Claim<Driver> | undefined {
    const present = this.#claimsOn(holder);
    if (present === undefined) return undefined;
    const claim = present instanceof Map ? present.get(key) : { driver: present, index: present.keys().indexOf(key) };
    return claim && claim.index >= 0 && claim.driver.drives(claim.index) ? claim : undefined;
  }

  /**
   * Enters a driver's claims, from the index `from` on. Of two for one property, the new one wins if it takes over, and
   * otherwise the old.
   */
  take(driver: Driver, takeOver: boolean, from = 0): void {
    const sole = driver.soleHolder();
    if (sole && (this.#byHolder.get(sole) ?? driver) === driver) {
      this.takeWhole(sole, driver);
      return;
    }
    const losers = new Set<Driver>();
    driver.keys().forEach((key, index) => {
      if (index < from) return;
      let rival = this.#rivalOf(driver, index);
      // What is taken must stand as at this instant, in case the taker never writes it. That write runs the user's
      // setters, which may start yet another rival.
      while (rival && (takeOver || rival.driver === driver) && !losers.has(rival.driver)) {
        losers.add(rival.driver);
        rival.driver.transport.write(false);
        rival = this.#rivalOf(driver, index);
      }
      if (rival && (takeOver || rival.driver === driver)) rival.driver.lose(rival.index);
      else if (rival) driver.lose(index);
      if (!driver.drives(index)) return;
      const holder = driver.holderOf(index);
      const owner = driver.ownerOf(index);
      this.#keysOf(holder).set(key, { driver, index });
      if (owner !== holder) this.reach(owner, driver, true);
    });
    for (const loser of losers) loser.afterLoss();
  }

  /** Files all the keys of an object under one driver. No other may have claims there. */
  takeWhole(holder: object, driver: Driver | LightClaimant<Driver>): void {
    this.#byHolder.set(holder, driver);
  }

  replace(holder: object, light: LightClaimant<Driver>, driver: Driver): void {
    if (this.#byHolder.get(holder) === light) this.takeWhole(holder, driver);
  }

  dropWhole(holder: object): void {
    this.#byHolder.delete(holder);
    this.offer();
  }

  /** Children of one sequence are no rivals. Two tracks of one timeline that lead to the same property are. */
  #rivalOf(driver: Driver, index: number): Claim<Driver> | undefined {
    const claim = driver.drives(index) ? this.find(driver.holderOf(index), driver.keys()[index]) : undefined;
    if (claim?.driver === driver) return claim.index === index ? undefined : claim;
    return claim && claim.driver.transport.top() !== driver.transport.top() ? claim : undefined;
  }

  /** Removes a driver's claims, from the index `from` on. */
  drop(driver: Driver, from = 0): void {
    const sole = driver.soleHolder();
    if (sole && this.#byHolder.get(sole) === driver) {
      this.#byHolder.delete(sole);
      return;
    }
    const keys = driver.keys();
    if (from === keys.length) return;
    const keptOwners = from > 0 ? new Set<object>() : undefined;
    keys.forEach((key, index) => {
      const owner = driver.ownerOf(index);
      if (index < from) {
        if (owner !== driver.holderOf(index)) keptOwners?.add(owner);
        return;
      }
      const holder = driver.holderOf(index);
      if (owner !== holder && !keptOwners?.has(owner)) this.reach(owner, driver, false);
      const claims = this.#byHolder.get(holder);
      if (!(claims instanceof Map) || claims.get(key)?.driver !== driver) return;
      claims.delete(key);
      if (claims.size === 0) this.#byHolder.delete(holder);
    });
  }

  /** Notes whether a driver moves something in `owner` that has no claim filed under `owner`. */
  reach(owner: object, driver: Driver, reaches: boolean): void {
    const drivers = this.#byOwner.get(owner);
    if (reaches) this.#byOwner.set(owner, (drivers ?? new Set<Driver>()).add(driver));
    else if (drivers?.delete(driver) && drivers.size === 0) this.#byOwner.delete(owner);
  }

  /** Tells those who wait that properties may be free. */
  offer(): void {
    if (this.waiting.size > 0) for (const mixer of this.waiting) mixer.regain();
  }

  /** Brings all that drives those objects up to this instant. */
  write(objects: Iterable<object>): void {
    const drivers = new Set<Driver>();
    for (const object of objects) {
      const present = this.#claimsOn(object);
      const holding =
        present instanceof Map ? Array.from(present.values(), ({ driver }) => driver) : present && [present];
      // A driver stays filed after a loss, but not after a restore or a save. Writing it would tell the two apart.
      for (const driver of new Set([...(holding ?? []), ...(this.#byOwner.get(object) ?? [])])) {
        if (moves(driver, object)) drivers.add(driver);
      }
    }
    for (const driver of drivers) driver.transport.write(false);
  }

  /** Whoever asks may go on to write the driver or take from it, so a light one is made full. */
  #claimsOn(holder: object): Driver | Map<Key, Claim<Driver>> | undefined {
    const present = this.#byHolder.get(holder);
    return present && "toFull" in present ? present.toFull() : present;
  }

  #keysOf(holder: object): Map<Key, Claim<Driver>> {
    const present = this.#claimsOn(holder);
    if (present instanceof Map) return present;
    const claims = new Map<Key, Claim<Driver>>();
    present?.keys().forEach((key, index) => {
      if (present.drives(index)) claims.set(key, { driver: present, index });
    });
    this.#byHolder.set(holder, claims);
    return claims;
  }
}
