/** Input that Ralph turns down. The message is shown as it is, so it names the cause and the fix. */
export class Refusal extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown): string | undefined => (error as { code?: string } | null)?.code;
