export const graphqlExamples = {
  'Ask the manuals': `{
  ask(input: {
    question: "How do I descale it?"
  }) {
    outcome
    answers {
      text
      confidence
      citation { headings page }
    }
  }
}`,
  'Check a vehicle': `{
  compatibility(input: {
    sku: "ROOF-BARS-120"
    item: { model: "Civic", year: 2018 }
  }) {
    verdict
    reply
    evidence { type source statedAt }
  }
}`,
  'Products that fit': `{
  productsThatFit(input: {
    question: "2018 Honda Civic"
  }) {
    nodes { verdict product { sku title } }
  }
}`,
  'Read the inbox': `{
  inbox(first: 5) {
    nodes { text waitReason repeatCount }
  }
}`,
};

const prefix = 'PREFIX ag: <urn:answergraph:fitment#>';

export const sparqlExamples = {
  'Products for each model': `${prefix}
SELECT ?model (COUNT(DISTINCT ?product) AS ?products) {
  ?product ag:hasCompatibility ?fact .
  ?fact a ag:FullCompatibility ; ag:compatibleWith ?item .
  ?item ag:model ?model .
} GROUP BY ?model ORDER BY DESC(?products) ?model LIMIT 100`,
  'What is said of a car': `${prefix}
SELECT ?sku ?kind ?condition {
  ?car ag:model "Civic" ; ag:year 2018 .
  ?fact ag:compatibleWith ?car ; a ?kind .
  ?product ag:hasCompatibility ?fact ; ag:sku ?sku .
  OPTIONAL { ?fact ag:condition ?condition }
} ORDER BY ?sku LIMIT 100`,
  'Learned from answers': `${prefix}
SELECT ?sku ?question ?answer ?kind {
  ?source ag:question ?question ; ag:answer ?answer .
  ?fact ag:statedIn ?source ; a ?kind .
  ?product ag:hasCompatibility ?fact ; ag:sku ?sku .
} LIMIT 100`,
  'Products without facts': `${prefix}
SELECT ?sku {
  ?product ag:sku ?sku
  FILTER NOT EXISTS { ?product ag:hasCompatibility ?fact }
} LIMIT 100`,
};

export function namesByQuery(examples: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(examples).map(([name, query]) => [query, name]));
}
