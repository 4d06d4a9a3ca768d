import { EmbeddingServiceService } from '@answergraph/contracts/embedding/v1/embedding';
import { ReadingServiceService } from '@answergraph/contracts/nlu/v1/reading';
import { TextServiceService } from '@answergraph/contracts/nlu/v1/text';
import type { Host, RpcClient } from '@answergraph/service';

/** The services that document-qa calls. */
export interface Peers {
  readonly text: RpcClient<typeof TextServiceService>;
  readonly reading: RpcClient<typeof ReadingServiceService>;
  readonly embedding: RpcClient<typeof EmbeddingServiceService>;
}

export function connectPeers(host: Host): Peers {
  return {
    text: host.connect('nlu', TextServiceService),
    reading: host.connect('nlu', ReadingServiceService),
    embedding: host.connect('embedding', EmbeddingServiceService),
  };
}
