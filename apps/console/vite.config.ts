import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: {
    outDir: 'generated',
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      // Libraries mark their components "use client", which means nothing without a server that renders.
      checks: { moduleLevelDirective: false },
    },
  },
});
