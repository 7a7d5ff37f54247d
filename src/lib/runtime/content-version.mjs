// The web server loads this file outside Next's bundles, so it is JavaScript and its state is global.
import { processWide } from '../base/process-wide.mjs'

/** How long a cached page, or anything else made from the content, is used if nothing is edited. */
export const FRESH_MS = 59_000

const content = processWide('content', { version: 0 })

/** Goes up with every edit. Whatever was made from an earlier version is out of date. */
export const contentVersion = () => content.version

/** Outdates every cached page. Unlike `revalidatePath`, it works outside a request too. */
export function raiseContentVersion() {
  content.version++
}
