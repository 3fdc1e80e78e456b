/** A function that is queued like an event: a sequence's callback, or a `tweenValue` setter. */
export type Job = (a: never, b: never, c: never) => unknown;

/** What a dispatcher needs of the object that an event comes from. */
export interface Source {
  /** Its latest event that has not been delivered in full. */
  lastPosted: Posted | undefined;
  notify(name: string, a: unknown, b: unknown, c: unknown, dispatcher: Dispatcher): void;
}

/** An object that gathers writes, such as an element's style, and applies them together. */
export interface WriteBuffer {
  /** Begins to gather. False if it is gathering already. */
  open(): boolean;
  /** Applies what was gathered. */
  flush(): void;
}

/** An event or a job in the queue. */
export class Posted {
  constructor(readonly dispatcher: Dispatcher) {}

  source: Source | undefined;
  what: string | Job | undefined;
  a: unknown;
  b: unknown;
  c: unknown;
  cause: object | undefined;
  /** How many handlers in a row led to it, each by causing the next one's event. */
  generation = 0;
  /** Whether an earlier event of the same source is still being delivered. */
  waits = false;
  next: Posted | undefined;
  nextOfSource: Posted | undefined;
}

/** Calls nested deeper than this leave their events to an outer call, so a long chain of handlers needs no stack. */
const MAX_NESTING = 64;

/** Only events of later generations count towards `maxEvents`. So many handlers side by side are not taken for a loop. */
const FREE_GENERATIONS = 8;

/**
 * Stands between the engine and the user's handlers. Events are posted while state changes and delivered afterwards,
 * so no handler meets a half-made change. Handlers' errors are collected, so none of them stops the rest.
 */
export class Dispatcher {
  /** How many calls into the engine are under way. */
  depth = 0;
  /** What the running code follows from, such as a cascade of routes. An event that has to wait takes it along. */
  cause: object | undefined;
  maxEvents = 1e7;
  /** Whether the events that `maxEvents` holds back wait for the next call. Otherwise they are dropped. */
  keepsBacklog = false;
  readonly #start: Posted = new Posted(this);
  /** The end of the queue. Read it before a change, and hand it to `deliver` afterwards. */
  end = this.#start;
  /** Delivered entries, kept for reuse so that steady play makes no garbage. */
  #spare: Posted | undefined;
  #generation = 0;
  #eventsLeft = 0;
  #callsByHandler = 0;
  readonly #errors: unknown[] = [];
  readonly #buffers: WriteBuffer[] = [];
  readonly #onError: ((error: unknown) => void) | undefined;

  constructor(onError?: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** Makes a change, delivers its events, and throws the collected errors if this is the outermost call. */
  run<A, B>(change: (a: A, b: B) => void, a?: A, b?: B): void {
    const { depth } = this;
    // The check takes most of a microsecond. A handler's first call goes without: a runaway recursion makes many.
    if (depth > 1 || (depth === 1 && this.#callsByHandler++ > 0)) reserveStack(160);
    if (depth === 0) this.#eventsLeft = this.maxEvents;
    const from = depth > 0 ? this.end : this.#start;
    this.depth++;
    try {
      try {
        change(a as A, b as B);
      } finally {
        this.deliver(from);
      }
    } finally {
      this.depth = depth;
    }
    if (depth > 0 || this.#errors.length === 0) return;
    const errors = this.#errors.splice(0);
    throw errors.length > 1 ? new AggregateError(errors, `${errors.length} handlers threw.`) : errors[0];
  }

  post(source: Source, what: string | Job, a?: unknown, b?: unknown, c?: unknown): void {
    const earlier = source.lastPosted;
    // A handler has moved its playable to another root clock, and that playable's events must keep their order.
    if (earlier && earlier.dispatcher !== this) {
      earlier.dispatcher.post(source, what, a, b, c);
      return;
    }
    const posted = this.#spare ?? new Posted(this);
    this.#spare = posted.next;
    posted.next = undefined;
    posted.source = source;
    posted.what = what;
    posted.a = a;
    posted.b = b;
    posted.c = c;
    posted.cause = this.cause;
    posted.generation = this.#generation + 1;
    posted.waits = earlier !== undefined;
    if (earlier) earlier.nextOfSource = posted;
    this.end = this.end.next = source.lastPosted = posted;
  }

  /**
   * Delivers the events that were posted after `from`, or else all. A source's events keep their order, so one whose
   * source is in the middle of an event further out is left to that outer delivery.
   */
  deliver(from = this.#start): void {
    this.flush();
    const { cause } = this;
    const generation = this.#generation;
    for (let before = from, posted = from.next; posted; posted = before.next) {
      if (from !== this.#start && (posted.waits || this.depth > MAX_NESTING)) {
        before = posted;
        continue;
      }
      if (posted.generation > FREE_GENERATIONS && this.#eventsLeft-- === 0) this.reportLoop();
      const { source, what, a, b, c } = posted;
      if (!this.isLooping()) {
        this.cause = posted.cause;
        this.#generation = posted.generation;
        if (typeof what === "string") source?.notify(what, a, b, c, this);
        else this.call(what as Job, a, b, c);
      } else if (this.keepsBacklog) break;
      this.#remove(posted, before);
    }
    this.cause = cause;
    this.#generation = generation;
  }

  #remove(posted: Posted, before: Posted): void {
    if (posted.nextOfSource) posted.nextOfSource.waits = false;
    else (posted.source as Source).lastPosted = undefined;
    if (posted === this.end) this.end = before;
    before.next = posted.next;
    posted.source = posted.what = posted.a = posted.b = posted.c = posted.cause = posted.nextOfSource = undefined;
    posted.next = this.#spare;
    this.#spare = posted;
  }

  hasQueuedEvents(): boolean {
    return this.end !== this.#start;
  }

  /** Whether handlers have kept each other going for more than `maxEvents` in this call. */
  isLooping(): boolean {
    return this.#eventsLeft < 0;
  }

  reportLoop(): void {
    const count = `More than maxEventsPerAdvance (${this.maxEvents}) events are due.`;
    this.#errors.push(new RangeError(`${count} Does something restart itself in no time?`));
  }

  /** Calls the user's code, and reports what it throws. */
  call(job: Job, a?: unknown, b?: unknown, c?: unknown): unknown {
    if (this.depth === 1) this.#callsByHandler = 0;
    try {
      // No more arguments than were given, for handlers that pass theirs on, such as console.log.
      const handler = job as (...values: unknown[]) => unknown;
      return c !== undefined
        ? handler(a, b, c)
        : b !== undefined
          ? handler(a, b)
          : a !== undefined
            ? handler(a)
            : handler();
    } catch (error) {
      return this.report(error);
    }
  }

  report(error: unknown): undefined {
    try {
      if (this.#onError) this.#onError(error);
      else this.#errors.push(error);
    } catch (failure) {
      this.#errors.push(failure);
    }
  }

  /** Has `buffer` gather its writes until the next `flush`, which comes before any handler runs. */
  gather(buffer: WriteBuffer): void {
    if (buffer.open()) this.#buffers.push(buffer);
  }

  flush(): void {
    while (this.#buffers.length > 0) this.#buffers.pop()?.flush();
  }
}

/** Overflows the stack now if little of it is left. In the middle of a change, an overflow would leave that half made. */
function reserveStack(frames: number): number {
  return frames > 0 ? reserveStack(frames - 1) + 1 : 0;
}
