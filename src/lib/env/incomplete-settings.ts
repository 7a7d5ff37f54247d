/** For a service's settings: any one of them calls for all of its `keys`. */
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
