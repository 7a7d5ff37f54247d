import type { ServerResponse } from 'node:http'

export const JSON_HEADERS = {
  'content-type': 'application/json',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
}

export function sendJson(response: ServerResponse, status: number, value: object, headers = {}) {
  const body = JSON.stringify(value)
  const length = Buffer.byteLength(body)
  response.writeHead(status, { ...JSON_HEADERS, ...headers, 'content-length': length }).end(body)
}
