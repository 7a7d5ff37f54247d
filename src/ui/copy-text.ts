/**
 * Copies a text that the server has yet to send, and says whether the browser allowed it. Call it
 * in the click itself: Safari refuses once anything has been awaited.
 */
export async function copyText(text: Promise<string>) {
  try {
    const content = text.then((words) => new Blob([words], { type: 'text/plain' }))
    // The caller reports a failed request.
    content.catch(() => undefined)
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': content })])
    return true
  } catch {
    return false
  }
}
