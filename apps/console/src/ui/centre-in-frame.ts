/** Unlike `scrollIntoView`, this leaves the page where it is. */
export function centreInFrame(frame: Element | null | undefined, element: Element | null | undefined): void {
  if (!frame || !element) return;
  const [outer, inner] = [frame.getBoundingClientRect(), element.getBoundingClientRect()];
  frame.scrollBy(0, inner.top + inner.height / 2 - (outer.top + outer.height / 2));
}
