import './verdict.css';
import { Link } from 'react-router';
import type { CompatibilityFragment, FactFragment } from '../generated/operations.ts';
import { ProductLink } from '../ui/product-link.tsx';
import { Evidence } from './evidence.tsx';
import { EnterFact, FactActions } from './fact-actions.tsx';
import { itemName } from './items.ts';
import { VerdictBadge, verdictLooks } from './verdicts.tsx';

interface Props {
  readonly compatibility: CompatibilityFragment;
  readonly onDetail?: (name: string, value: string) => void;
}

export function VerdictCard({ compatibility, onDetail }: Props) {
  const { verdict, product, item, reply, conditions, missing, evidence, nearby, parts } = compatibility;
  const { name, tone, icon: Icon } = verdictLooks[verdict];
  const alternatives = compatibility.alternatives?.nodes ?? [];
  return (
    <section className="card stack verdict" aria-label="Verdict">
      <div className="row nowrap" role="status">
        <span className={`emblem ${tone}`}>
          <Icon />
        </span>
        <div>
          <h2>{name}</h2>
          <p className="muted">
            <ProductLink product={product} />
            {item && ` · ${itemName(item)}`}
          </p>
        </div>
      </div>
      {reply && (
        <p className="note plain">
          <span className="eyebrow block">The shopper is told</span>
          {reply}
        </p>
      )}
      {!reply &&
        conditions.map((condition) => (
          <p key={condition} className="note warn">
            {condition}
          </p>
        ))}
      {onDetail &&
        missing
          .filter(({ options }) => options.length > 0)
          .map(({ name: detail, options }) => (
            <div key={detail} className="row">
              <span className="muted">Which {detail}?</span>
              {options.map((option) => (
                <button key={option} className="chip" onClick={() => onDetail(detail, option)}>
                  {option}
                </button>
              ))}
            </div>
          ))}
      {parts.map((part, index) => (
        <p key={index}>
          <VerdictBadge verdict={part.verdict} /> {itemName(part.item)}
        </p>
      ))}
      {verdict === 'UNKNOWN' && parts.length === 0 && (
        <div className="row spread">
          <p className="muted">
            {item
              ? 'No fact covers this, so a shopper’s question would go to the inbox.'
              : 'No known model was recognised. Check the spelling, or give the model and year apart.'}
          </p>
          {item && <EnterFact sku={product.sku} item={item} />}
        </div>
      )}
      {verdict === 'CONFLICTING' && (
        <p>
          Shoppers get no verdict until you <Link to="/fitment/conflicts">settle the conflict</Link>.
        </p>
      )}
      {alternatives.length > 0 && (
        <p className="row">
          <span className="muted">These fit instead:</span>
          {alternatives.map((other) => (
            <ProductLink key={other.product.sku} product={other.product} />
          ))}
        </p>
      )}
      <Facts title="Evidence" facts={evidence} />
      {evidence.length === 0 && <Facts title="Known of the same model" facts={nearby ?? []} />}
    </section>
  );
}

function Facts({ title, facts }: { readonly title: string; readonly facts: readonly FactFragment[] }) {
  if (facts.length === 0) return null;
  return (
    <div className="stack tight">
      <h3 className="eyebrow">{title}</h3>
      <ul className="list">
        {facts.map((fact) => (
          <Evidence key={fact.id} fact={fact}>
            {fact.source !== 'SHARED' && <FactActions fact={fact} />}
          </Evidence>
        ))}
      </ul>
    </div>
  );
}
