// Composes the subgraphs' SDL, so that the gateway starts without asking any of them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { composeSupergraph } from './supergraph.ts';

const { supergraphSdl, publicSdl } = composeSupergraph();
const generated = new URL('../services/gateway/src/generated/', import.meta.url);
mkdirSync(generated, { recursive: true });
writeFileSync(new URL('supergraph.graphql', generated), supergraphSdl);
writeFileSync(new URL('api.graphql', generated), publicSdl);
