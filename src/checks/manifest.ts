// The package.json of the project.

export interface Manifest {
  scripts?: Record<string, string | undefined>;
  [key: string]: unknown;
}

export function parseManifest(text: string): Manifest | undefined {
  try {
    return { ...JSON.parse(text.replace(/^\ufeff/, '')) };
  } catch {
    // A broken package.json fails the check itself.
    return undefined;
  }
}
