"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.SCHEMA = void 0;
exports.readReview = readReview;
const record = (properties) => ({
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
});
exports.SCHEMA = record({
    verdict: { type: 'string', enum: ['pass', 'fail'] },
    summary: { type: 'string' },
    problems: { type: 'array', items: { type: 'string' } },
    criteria: {
        type: 'array',
        items: record({ number: { type: 'integer' }, met: { type: 'boolean' }, why: { type: 'string' } }),
    },
});
function readReview(answer, criteriaCount) {
    const review = answer;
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
