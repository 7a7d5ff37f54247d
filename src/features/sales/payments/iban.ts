/** Checks an IBAN's form and its check digits (ISO 13616). */
export function isIban(typed: string): boolean {
  const iban = typed.replace(/\s/g, '').toUpperCase()
  if (!/^[A-Z]{2}\d{2}[A-Z0-9]{11,30}$/.test(iban)) return false
  const digits = [...(iban.slice(4) + iban.slice(0, 4))]
    .map((character) => parseInt(character, 36))
    .join('')
  return BigInt(digits) % 97n === 1n
}
