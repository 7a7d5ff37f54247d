/**
 * An edit empties the page cache, and so does a new code, departure or private trip. Only while
 * those are paused can the drill be sure that a page is cached.
 */
export function createEdits() {
  const running = new Set<Promise<unknown>>()
  let isPaused = false

  const edits = {
    isCacheWarm: false,
    /** Does nothing while edits are paused. */
    unlessPaused:
      <T>(act: (argument: T) => Promise<unknown>) =>
      async (argument: T) => {
        if (isPaused) return
        const edit = act(argument)
        running.add(edit)
        await edit.finally(() => running.delete(edit))
      },
    async pause(warmCache: () => Promise<void>) {
      isPaused = true
      await Promise.all(running)
      await warmCache()
      edits.isCacheWarm = true
    },
    resume() {
      isPaused = edits.isCacheWarm = false
    },
  }
  return edits
}
