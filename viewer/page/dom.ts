type Child = Node | string;

/** One of the elements of index.html. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Makes an element. A string child is always text, which is how names from a file get onto the page. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

export function setAttributes<Target extends Element>(element: Target, attributes: Record<string, string | number>) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** Sets custom properties, from which the style sheets place and colour the element. */
export function styled<Target extends HTMLElement | SVGElement>(
  element: Target,
  variables: Record<string, string | number>,
): Target {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, `${value}`);
  return element;
}

/** Leaves equal text alone, so that what stands still costs no layout and stays selected. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Calls `handler` when the element is first laid out and whenever its size changes, unless it is hidden. */
export function onResize(element: Element, signal: AbortSignal, handler: (width: number, height: number) => void) {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width > 0 && contentRect.height > 0) handler(contentRect.width, contentRect.height);
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** A button with `aria-disabled` keeps the focus when it is greyed, as a disabled one would not. This makes it inert. */
export function ignoreGreyedButtons(): void {
  const onClick = (event: Event) => {
    if (!(event.target as Element).closest("[aria-disabled=true]")) return;
    event.stopPropagation();
    event.preventDefault();
  };
  document.addEventListener("click", onClick, { capture: true });
}
