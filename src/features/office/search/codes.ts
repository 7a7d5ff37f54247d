import anyAscii from 'any-ascii'

const plain = (query: string) => anyAscii(query).toUpperCase()

/** K7M-2QX for “k7m 2qx” or “Booking #K7M2QX”, and K7M-2 while it is being typed. */
export function typedReference(query: string) {
  const signs = plain(query)
    .replace(/\b(BOOKING|REFERENCE|REF)\b/g, '')
    .replace(/[\s#:.,()"'_/-]/g, '')
  return /^[A-Z\d]{3,6}$/.test(signs) ? `${signs.slice(0, 3)}-${signs.slice(3)}` : undefined
}

/** Matches TRIAL-2027-0012 for “2027/12”, “invoice 12” or “trial20270012”. */
export function invoicePattern(query: string) {
  const parts = plain(query)
    .replace(/\b(INVOICE|CREDIT NOTE|NO)\b/g, '')
    .match(/[A-Z]+|\d+/g)
  if (!parts || parts.length > 6 || query.includes('@') || !/\d/.test(parts.join(''))) return
  const numbered = parts.map((part) =>
    // Eight digits are a year and a number that were typed without their dash.
    /^\d{8}$/.test(part) ? `${part.slice(0, 4)}-${part.slice(4)}` : part.replace(/^0*(?=\d)/, '0*'),
  )
  return new RegExp(`(^|\\D)${numbered.join('\\W?')}(\\D|$)`, 'i')
}
