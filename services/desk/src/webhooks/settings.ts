import { listSetting, readSettings, type Environment } from '@answergraph/service';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { Targets } from './targets.ts';

export interface WebhookSettings {
  readonly targets: Targets;
  readonly firstRetryMillis: number;
}

const network = z
  .string()
  .refine((text) => ipaddr.isValidCIDR(text), 'expected networks such as 127.0.0.1/32,10.0.0.0/8');

export function readWebhookSettings(env: Environment): WebhookSettings {
  const settings = readSettings(env, {
    ANSWERGRAPH_WEBHOOK_ALLOWED_NETWORKS: listSetting(network).default([]),
    ANSWERGRAPH_WEBHOOK_RETRY_SECONDS: z.coerce.number().positive().max(3_600).default(1),
  });
  return {
    targets: new Targets(settings.ANSWERGRAPH_WEBHOOK_ALLOWED_NETWORKS),
    firstRetryMillis: settings.ANSWERGRAPH_WEBHOOK_RETRY_SECONDS * 1000,
  };
}
