import { queueUpload } from './queue-upload'

/**
 * Wraps a route handler to queue photo uploads. The web server has already checked the upload's
 * sender and size.
 */
export const queueingPhotos =
  <Rest extends unknown[]>(handler: (request: Request, ...rest: Rest) => Promise<Response>) =>
  (request: Request, ...rest: Rest) =>
    new URL(request.url).pathname.startsWith('/api/gallery-images')
      ? queueUpload(request, (received) => handler(received, ...rest))
      : handler(request, ...rest)
