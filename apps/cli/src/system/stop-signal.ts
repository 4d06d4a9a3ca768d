/** Resolves on the first request to stop. Later ones are ignored, since a terminal and npm each pass on Ctrl+C. */
export function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve);
    process.on('SIGTERM', resolve);
  });
}
