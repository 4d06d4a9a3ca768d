export * from './docx-files.ts';
export * from './pdf-files.ts';
export * from './read.ts';
