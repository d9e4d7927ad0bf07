// The answer that a reviewer must give.

export interface Review {
  verdict: 'pass' | 'fail';
  summary: string;
  problems: string[];
  criteria: { number: number; met: boolean; why: string }[];
  /** The answers whose numbers lie past those of the criteria. */
  findings: Review['criteria'];
}

const record = (properties: object) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

export const SCHEMA = record({
  verdict: { type: 'string', enum: ['pass', 'fail'] },
  summary: { type: 'string' },
  problems: { type: 'array', items: { type: 'string' } },
  criteria: {
    type: 'array',
    items: record({ number: { type: 'integer' }, met: { type: 'boolean' }, why: { type: 'string' } }),
  },
});

/** Returns nothing if the answer is no usable verdict. A pass counts only if it speaks to every criterion. */
export function readReview(answer: unknown, criteriaCount: number): Review | undefined {
  const review = answer as Review | undefined;
  if (typeof review?.summary !== 'string' || !Array.isArray(review.problems) || !Array.isArray(review.criteria)) {
    return undefined;
  }
  const answers = review.criteria.filter((each) => typeof each?.met === 'boolean' && each.number >= 1);
  const criteria = answers.filter(({ number }) => number <= criteriaCount);
  const findings = answers.filter(({ number }) => number > criteriaCount);
  const coversAll = new Set(criteria.map(({ number }) => number)).size === criteriaCount;
  const isUsable = review.verdict === 'fail' || (review.verdict === 'pass' && coversAll);
  return isUsable ? { ...review, criteria, findings } : undefined;
}
