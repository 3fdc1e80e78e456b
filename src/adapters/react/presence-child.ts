import { cloneElement, type ReactElement, type Ref, useCallback, useRef, version } from "react";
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

  useBeforePaint(() => {
    // A clock that has been disposed of plays nothing, and must hold no child back.
    const own = checkClock(clock).isDisposed() ? undefined : new Attendance(clock, onGone);
    attendance.current = own;
    if (isPresent) own?.enter(element.current, enter);
    return () => own?.end();
  }, [clock]);

  useBeforePaint(() => {
    if (isPresent) attendance.current?.comeBack();
    else if (attendance.current && !checkClock(clock).isDisposed()) attendance.current.leave(element.current, exit);
    else onGone();
  }, [clock, isPresent]);

  // React 19 has moved the ref into the props, and each version warns of a look at the other place.
  const childRef = ((version.startsWith("18.") ? child : child.props) as WithRef).ref;
  const ref = useCallback(
    (node: HTMLElement | null) => {
      element.current = node;
      if (typeof childRef === "function") return childRef(node);
      if (childRef) childRef.current = node;
    },
    [childRef],
  );
  return cloneElement(child as ReactElement<WithRef>, { ref });
}
