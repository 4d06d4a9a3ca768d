import type { StartService } from '@answergraph/service';
import { textRpc } from './text/index.ts';

export const startNlu: StartService = () =>
  Promise.resolve({
    subgraph: { schemaFolder: new URL('../schema/', import.meta.url), resolvers: [] },
    rpc: [textRpc],
  });
