import { queueUpload } from './queue-upload'

/** Wraps a route handler. The web server has already checked an upload's sender and its size. */
export const queueingPhotos =
  <Rest extends unknown[]>(handler: (request: Request, ...rest: Rest) => Promise<Response>) =>
  (request: Request, ...rest: Rest) =>
    new URL(request.url).pathname.startsWith('/api/gallery-images')
      ? queueUpload(request, (received) => handler(received, ...rest))
      : handler(request, ...rest)
