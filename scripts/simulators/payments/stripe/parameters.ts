import { Refusal, type Request } from '../../http'

export const invalid = (code: string, message: string, status = 400) =>
  new Refusal(status, { error: { type: 'invalid_request_error', code, message } })

/** Refuses any parameter that is not listed, as Stripe does. */
export function readParameters({ method, url, text }: Request, known: string[]) {
  const parameters = method === 'GET' ? url.searchParams : new URLSearchParams(text)
  for (const key of parameters.keys()) {
    const name = key.replace(/\[.*/, '')
    if (!known.includes(name)) {
      throw invalid('parameter_unknown', `Received unknown parameter: ${name}`)
    }
  }
  return parameters
}

export function required(parameters: URLSearchParams, name: string) {
  const value = parameters.get(name)
  if (!value) throw invalid('parameter_missing', `Missing required param: ${name}.`)
  return value
}

export function readAmount(value: string) {
  if (!/^[1-9]\d*$/.test(value)) {
    throw invalid('parameter_invalid_integer', `Invalid positive integer: ${value}`)
  }
  if (value.length > 8) throw invalid('amount_too_large', 'Amount must have at most eight digits.')
  return Number(value)
}

export function readMetadata(parameters: URLSearchParams) {
  const pairs = [...parameters]
    .filter(([name]) => name.startsWith('metadata'))
    .map(([name, value]) => [/^metadata\[([^[\]]{1,40})\]$/.exec(name)?.[1], value] as const)
  if (pairs.length > 50 || pairs.some(([key, value]) => !key || value.length > 500)) {
    throw invalid('parameter_invalid_string', 'Metadata is over its limits.')
  }
  return Object.fromEntries(pairs) as Record<string, string>
}
