/** The tokens that a scripted reply costs. */
export function usageOf(blocks) {
  if (blocks.some((block) => block.isFree)) return { input: 0, output: 0 };
  return { input: blocks.find((block) => block.tokens)?.tokens ?? 100, output: 20 };
}
