import { type DependencyList, type EffectCallback, useEffect, useLayoutEffect } from "react";

/** `useLayoutEffect`, so that first values are written before the page is painted. React 18 warns of that on a server. */
export function useBeforePaint(effect: EffectCallback, dependencies: DependencyList): void {
  const useSomeEffect = typeof document === "undefined" ? useEffect : useLayoutEffect;
  useSomeEffect(effect, dependencies);
}
