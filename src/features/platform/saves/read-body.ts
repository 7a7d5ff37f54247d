import { addDataAndFileToRequest, type PayloadRequest } from 'payload'

/** Fills in `req.data` and `req.file` before one of Payload's handlers runs. */
export async function readBodyAhead(req: PayloadRequest) {
  await addDataAndFileToRequest(req)
  // A body can be read only once, and Payload's handler would try again.
  Object.defineProperty(req, 'body', { value: null })
}
