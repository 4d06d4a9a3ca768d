import { defineConfig } from 'rolldown';

export default defineConfig({
  input: 'src/index.ts',
  platform: 'browser',
  moduleTypes: { '.css': 'text' },
  transform: { target: 'es2022' },
  // Leaves out the parts of the client that the element does not call.
  treeshake: { moduleSideEffects: false },
  output: { file: 'generated/answergraph-ask.js', format: 'esm', minify: true },
});
