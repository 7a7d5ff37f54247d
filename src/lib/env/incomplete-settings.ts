/**
 * If any setting of a service is given, all of its `keys` are required. Returns a message that
 * names the first one missing.
 */
export function incompleteSettings<Name extends string>(
  settings: Partial<Record<Name, unknown>>,
  services: { keys: Name[]; extras: Name[] }[],
) {
  for (const { keys, extras } of services) {
    const given = [...keys, ...extras].find((name) => settings[name])
    const missing = keys.find((name) => !settings[name])
    if (given && missing) return `${missing} must be set when ${given} is.`
  }
  return undefined
}
