import { z } from 'zod';
import { Fault } from './fault.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Validates the environment variables named by the keys of `shape`. An empty variable counts as unset. */
export function readSettings<Shape extends z.ZodRawShape>(env: Environment, shape: Shape): z.infer<z.ZodObject<Shape>> {
  const result = z
    .object(shape)
    .safeParse(Object.fromEntries(Object.keys(shape).map((name) => [name, env[name] || undefined])));
  if (result.success) return result.data;
  const causes = result.error.issues.map((issue) => `${String(issue.path[0])}: ${issue.message}`);
  throw new Fault('INVALID_SETTING', `A setting is not valid. ${causes.join('; ')}`);
}

export function listSetting(item: z.ZodType<string, string>): z.ZodType<string[], string> {
  return z
    .string()
    .transform((list) => list.split(',').map((part) => part.trim()))
    .pipe(z.array(item));
}

/** A list, so that the old and the new both work while a secret is rotated. */
export const secretsSetting = listSetting(z.string().min(32, 'expected at least 32 characters'));

const commonSettings = {
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'expected an address like postgres://user:password@host/database')
    .optional(),
  ANSWERGRAPH_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  ANSWERGRAPH_SIGNING_SECRET: secretsSetting.optional(),
  ANSWERGRAPH_DRAIN_SECONDS: z.coerce.number().min(0).max(300).default(0),
  ANSWERGRAPH_MAX_IN_FLIGHT: z.coerce.number().int().min(1).default(1_000),
};

export function readCommonSettings(env: Environment): z.infer<z.ZodObject<typeof commonSettings>> {
  return readSettings(env, commonSettings);
}
