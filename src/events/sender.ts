import { checkType } from "../checks/arguments.js";
import type { Dispatcher, Job, Posted, Source } from "./dispatcher.js";

/** The listeners to one event, as a linked list, so that removing one does not visit the others. */
interface Topic {
  readonly name: string;
  readonly nextTopic: Topic | undefined;
  first: Listener | undefined;
  last: Listener | undefined;
  /** How many listeners it has ever had. */
  count: number;
}

export interface Listener {
  readonly topic: Topic;
  readonly serial: number;
  /** Undefined once removed. It keeps its `next`, as an emission may be standing on it. */
  handler: Job | undefined;
  /** Whether it is removed before its first call. */
  once: boolean;
  previous: Listener | undefined;
  next: Listener | undefined;
}

/** The core of an `Emitter`: it keeps the listeners, and posts events to them. */
export abstract class Sender implements Source {
  lastPosted: Posted | undefined;
  /** Most have one handler, of their `mainEvent`. Until there are more it stands here by itself, which saves two objects. */
  #topics: Topic | Job | undefined;

  /** Where its events queue, and where its handlers' errors go. */
  abstract readonly world: Dispatcher;

  /** The events that users may listen to. It may throw, to refuse all listeners. */
  eventNames(): readonly string[] {
    return [];
  }

  /** The event whose handler is given when it is made, such as a tween's "completed". */
  mainEvent(): string {
    return "";
  }

  /** Called after a user has added a listener, for those that take shortcuts while nobody listens. */
  listenerAdded(): void {}

  /** The least value that a property of its handle accepts, so that an animation's overshoot can stop there. */
  minimumOf(_key: PropertyKey): number | undefined {
    return undefined;
  }

  /** Gives a new sender the handler of its `mainEvent`, for good. */
  listenFirst(handler: Job, argument = "handler"): void {
    this.#topics = checkType(argument, handler, "function");
  }

  /** `argument` is the name under which a handler that is no function is refused. */
  listen(name: string, handler: Job, argument = "handler"): Listener {
    checkType(argument, handler, "function");
    const topics = this.topics();
    let topic = find(topics, name);
    topic ??= this.#topics = { name, nextTopic: topics, first: undefined, last: undefined, count: 0 };
    const listener = { topic, serial: topic.count++, handler, once: false, previous: topic.last, next: undefined };
    if (topic.last) topic.last.next = listener;
    else topic.first = listener;
    topic.last = listener;
    return listener;
  }

  /** Its topics, after giving one to a handler that stood by itself. */
  topics(): Topic | undefined {
    const lone = this.#topics;
    if (typeof lone !== "function") return lone;
    this.#topics = undefined;
    return this.listen(this.mainEvent(), lone).topic;
  }

  /** Whether anything listens to `name`, or else to any event. */
  hears(name?: string): boolean {
    const topics = this.#topics;
    if (typeof topics === "function") return name === undefined || name === this.mainEvent();
    for (let topic = topics; topic; topic = topic.nextTopic) {
      if (topic.first && (name === undefined || topic.name === name)) return true;
    }
    return false;
  }

  /** Queues an event. One that queues behind others is kept even if unheard, as their handlers may listen to it. */
  emit(name: string, a?: unknown, b?: unknown, c?: unknown): void {
    if (this.lastPosted || this.hears(name)) this.world.post(this, name, a, b, c);
  }

  /** Calls the listeners now. If `stoppable`, one that returns false stops the rest. */
  notify(name: string, a: unknown, b: unknown, c: unknown, dispatcher: Dispatcher, stoppable = false): void {
    const topics = this.#topics;
    if (typeof topics === "function") {
      if (name === this.mainEvent()) dispatcher.call(topics, a, b, c);
      return;
    }
    const topic = find(topics, name);
    if (!topic) return;
    for (let { first: listener, count } = topic; listener && listener.serial < count; listener = listener.next) {
      const { handler } = listener;
      if (listener.once) unlisten(listener);
      if (handler && dispatcher.call(handler, a, b, c) === false && stoppable) return;
    }
  }
}

/** All its listeners: by the event's name, and then in the order in which they are called. */
export function listenersOf(sender: Sender): Listener[] {
  const all: Listener[] = [];
  for (let topic = sender.topics(); topic; topic = topic.nextTopic) {
    for (let listener = topic.first; listener; listener = listener.next) all.push(listener);
  }
  return all.length > 1 ? all.sort(({ topic: a }, { topic: b }) => +(a.name > b.name) - +(a.name < b.name)) : all;
}

export function unlisten(listener: Listener): void {
  const { topic, handler, previous, next } = listener;
  if (!handler) return;
  listener.handler = listener.previous = undefined;
  if (previous) previous.next = next;
  else topic.first = next;
  if (next) next.previous = previous;
  else topic.last = previous;
}

function find(topics: Topic | undefined, name: string): Topic | undefined {
  let topic = topics;
  while (topic && topic.name !== name) topic = topic.nextTopic;
  return topic;
}
