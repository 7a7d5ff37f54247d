const UPLOAD = /\/api\/gallery-images(\?|$)/
const message = 'The server could not be reached. Press Save to try again.'

/**
 * A bulk upload counts a photo as saved when its request fails or the answer is not JSON, and then
 * closes. It has no hook there, so such an answer is turned into a refusal. Gives the way to stop.
 */
export function reportLostUploads() {
  const original = window.fetch
  window.fetch = async (url, init) => {
    if (init?.method !== 'POST' || !UPLOAD.test(String(url))) return original(url, init)
    try {
      const response = await original(url, init)
      await response.clone().json()
      return response
    } catch {
      return Response.json({ errors: [{ message }] }, { status: 503 })
    }
  }
  return () => {
    window.fetch = original
  }
}
