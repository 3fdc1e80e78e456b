import { cloneElement, type ReactElement, type Ref, useCallback, useReducer, useRef, version } from "react";
import { type Clock, checkClock } from "../../time/clock.js";
import { Attendance, type Transition } from "./attendance.js";
import { useBeforePaint } from "./use-before-paint.js";

type WithRef = { ref?: Ref<HTMLElement> };

interface Props {
  readonly child: ReactElement;
  readonly isPresent: boolean;
  readonly clock: Clock;
  readonly enter: Transition | undefined;
  readonly exit: Transition | undefined;
  /** Only the first one is used. */
  onGone(): void;
}

/** Renders one child of a `Presence`, and plays its entrance and its exit. */
export function PresenceChild({ child, isPresent, clock, enter, exit, onGone }: Props): ReactElement {
  const element = useRef<HTMLElement | null>(null);
  const attendance = useRef<Attendance>(undefined);
  const ended = useRef<Attendance>(undefined);
  const [arrivals, noteArrival] = useReducer((count: number) => count + 1, 0);

  useBeforePaint(() => {
    // A clock that has been disposed of plays nothing, and must hold no child back.
    const own = checkClock(clock).isDisposed() ? undefined : new Attendance(clock, onGone, ended.current);
    attendance.current = own;
    return () => {
      attendance.current = undefined;
      ended.current = own ?? ended.current;
      own?.end();
    };
  }, [clock]);

  useBeforePaint(() => {
    const own = attendance.current;
    const isLive = !checkClock(clock).isDisposed();
    if (isPresent) {
      own?.comeBack();
      if (isLive) own?.enter(element.current, enter);
    } else if (own?.hasEntered && isLive) own.leave(element.current, exit);
    // What was removed while it was hidden is not shown again only to leave.
    else onGone();
  }, [clock, isPresent, arrivals]);

  // React 19 has moved the ref into the props, and each version warns of a look at the other place.
  const childRef = ((version.startsWith("18.") ? child : child.props) as WithRef).ref;
  const ref = useCallback(
    (node: HTMLElement | null) => {
      // A class gives its instance, and `useImperativeHandle` anything at all.
      element.current = node?.nodeType === 1 ? node : null;
      // A component may render its element only later, as one with a portal does.
      if (element.current && attendance.current?.hasEntered === false) noteArrival();
      if (typeof childRef === "function") return childRef(node);
      if (childRef) childRef.current = node;
    },
    [childRef],
  );
  return cloneElement(child as ReactElement<WithRef>, { ref });
}
