import { listSetting, readSettings, type Environment } from '@answergraph/service';
import { z } from 'zod';

const millis = z.coerce.number().int().min(1).max(3_600_000);
const perSecond = z.coerce.number().positive();
const proxy = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'expected addresses or ranges such as 10.0.0.0/8');

const shape = {
  ANSWERGRAPH_QUERY_TIMEOUT_MS: millis.default(15_000),
  ANSWERGRAPH_MUTATION_TIMEOUT_MS: millis.default(120_000),
  ANSWERGRAPH_KEY_RATE: perSecond.default(20_000),
  ANSWERGRAPH_ADDRESS_RATE: perSecond.default(200),
  ANSWERGRAPH_MAX_SUBSCRIPTIONS: z.coerce.number().int().min(1).default(10_000),
  ANSWERGRAPH_SPARQL_URL: listSetting(z.url({ protocol: /^https?$/ })).optional(),
  ANSWERGRAPH_TRUSTED_PROXIES: listSetting(proxy).default([]),
};

export type GatewaySettings = z.infer<z.ZodObject<typeof shape>>;

export function readGatewaySettings(env: Environment): GatewaySettings {
  return readSettings(env, shape);
}
