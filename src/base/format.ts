// Times and amounts, as people read them.

export function span(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds}s`;
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}m ${seconds % 60}s`
    : `${Math.floor(seconds / 3600)}h ${Math.floor(seconds / 60) % 60}m`;
}

export function amount(count: number): string {
  if (count < 1000) return String(count);
  const [scaled, unit] = count < 999_500 ? [count / 1e3, 'k'] : [count / 1e6, 'M'];
  return `${Number(scaled.toFixed(scaled < 100 ? 1 : 0))}${unit}`;
}

export const dollars = (cost: number): string => (cost < 0.005 ? '<$0.01' : `$${cost.toFixed(2)}`);

export const clockTime = (time: number | string): string => new Date(time).toTimeString().slice(0, 5);
