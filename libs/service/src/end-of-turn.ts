let ending: Promise<void> | undefined;

/**
 * Settles once the event loop has read all that its sockets hold. The requests that wait for it then go through each
 * step side by side, while that step's code is in the processor's cache. A lone request waits for nothing.
 */
export function endOfTurn(): Promise<void> {
  return (ending ??= new Promise((resolve) =>
    setImmediate(() => {
      ending = undefined;
      resolve();
    }),
  ));
}
