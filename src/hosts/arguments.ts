// Reads the person's own arguments for a host, in the forms `--name value`, `--name=value` and `-nvalue`.

/** The values given to any of these options, in order. */
export function valuesOf(args: string[], names: string[]): string[] {
  return args.flatMap((arg, index) => {
    if (names.includes(args[index - 1] ?? '')) return [arg];
    return attachedValue(arg, names) ?? [];
  });
}

/** Only these options, with their values. */
export const onlyOptions = (args: string[], names: string[]): string[] =>
  args.filter((_, index) => belongsTo(names, args, index));

export const withoutOptions = (args: string[], names: string[]): string[] =>
  args.filter((_, index) => !belongsTo(names, args, index));

function belongsTo(names: string[], args: string[], index: number): boolean {
  const [previous = '', arg = ''] = [args[index - 1], args[index]];
  return names.includes(arg) || names.includes(previous) || attachedValue(arg, names) !== undefined;
}

function attachedValue(arg: string, names: string[]): string | undefined {
  for (const name of names) {
    if (arg.startsWith(`${name}=`)) return arg.slice(name.length + 1);
    if (name.length === 2 && arg.length > 2 && arg.startsWith(name)) return arg.slice(2);
  }
  return undefined;
}
