export { decodeText, toUtf8 } from './decode-text.ts';
export { Isolate, type IsolateOptions, type RunOptions } from './isolation/isolate.ts';
export { serveTask } from './isolation/serve-task.ts';
export { OfficePackage } from './office-package.ts';
