const UPLOAD = /\/api\/gallery-images(\?|$)/
const message = 'The server could not be reached. Press Save to try again.'

/**
 * Payload's bulk upload counts a photo as saved when its request fails or the response is not JSON,
 * and then closes. It has no hook for this, so `fetch` is wrapped to turn such failures into error
 * responses. Returns a function that restores `fetch`.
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
