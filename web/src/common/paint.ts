/** A hidden tab draws nothing, so there this waits until the tab is shown again. */
export function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
