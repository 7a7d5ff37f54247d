const loads = new Map<string, Promise<void>>()

/**
 * Loads a simulator's script once. The provider's library then finds its global already set, and
 * does not load the real script.
 */
export function loadStandIn(scriptUrl: string | undefined): Promise<void> {
  if (!scriptUrl) return Promise.resolve()
  const load =
    loads.get(scriptUrl) ??
    new Promise<void>((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: scriptUrl })
      script.addEventListener('load', () => resolve())
      script.addEventListener('error', () => {
        loads.delete(scriptUrl)
        script.remove()
        reject(new Error(`${scriptUrl} could not be loaded.`))
      })
      document.head.append(script)
    })
  loads.set(scriptUrl, load)
  return load
}
