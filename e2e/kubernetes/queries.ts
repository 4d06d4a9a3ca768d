import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { repository } from './tools.ts';

const read = (name: string) => parse(readFileSync(join(repository, 'k8s/components/monitoring', name), 'utf8'));

/** As a rule file of Prometheus. */
export const alertRules = read('alerts.yaml').spec;

export const alertQueries: string[] = alertRules.groups.flatMap(({ rules }: any) => rules.map(({ expr }: any) => expr));

export const dashboardQueries: string[] = read('dashboard.json').panels.flatMap(({ targets }: any) =>
  targets.map(({ expr }: any) => expr.replaceAll('$__rate_interval', '5m')),
);

/** The metrics that a query reads, the label values that it asks of each, and the labels that it groups by. */
export function termsOf(query: string) {
  const selectors = [...query.matchAll(/\b(up|(?:answergraph|nodejs|process)_\w+)\b(?:\{([^}]*)\})?/g)];
  return {
    selectors: selectors.map(([, metric = '', matchers = '']) => ({
      metric,
      wanted: [...matchers.matchAll(/(\w+)(?:=~|!=|=)"([^"]*)"/g)].flatMap(([, label = '', values = '']) =>
        values.split('|').map((value) => ({ label, value })),
      ),
    })),
    groupedBy: [...query.matchAll(/\bby \(([^)]*)\)/g)].flatMap(([, labels = '']) => labels.split(', ')),
  };
}
