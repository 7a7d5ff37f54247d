import { readAmount } from '@/features/sales/booking-files/read-amount'
import { slugify } from '@/lib/base/slug'

const LONGEST_WORD = 60
const CURRENCIES = new Set(Intl.supportedValuesOf('currency'))

const oneOf = (patterns: string) => {
  const pattern = new RegExp(`^(?:${patterns.split(/\s+/).join('|')})$`)
  return (cell: string) =>
    cell.length <= LONGEST_WORD && pattern.test(slugify(cell).replaceAll('-', ''))
}

const isIn = oneOf(`c cr crdt credit[oe]? h haben gutschrift eingang bij in incoming a avere entrata
  accredito haber abono ingreso`)
const isOut = oneOf(`d dr db dbit deb[ie]t[oe]? s soll lastschrift belastung ausgang af out outgoing
  neutral dare uscita addebito debe cargo gasto`)

export function directionIn(cell: string) {
  if (cell === '+' || isIn(cell)) return 'in'
  return /^[-−–]$/.test(cell) || isOut(cell) ? 'out' : undefined
}

export const isBooked = oneOf(`completed? booked posted settled cleared executed (umsatz)?gebucht
  abgeschlossen ausgefuhrt terminee? executee? comptabilisee? effectuee? completat[oa]
  contabilizzat[oa] eseguit[oa] completad[oa] contabilizad[oa] realizad[oa] voltooid geboekt
  uitgevoerd verwerkt`)

export const isPending = oneOf(`pending processing (umsatz)?vorgemerkt offen ausstehend enattente
  encours avenir insospeso noncontabilizzat[oa] pendiente inbehandeling inafwachting gereserveerd`)

/** The whole cell must say so, apart from a date: "Final balance K7M-2QX" is a payment. */
export const namesABalance =
  oneOf(String.raw`((opening|closing|starting|ending|previous|new)?balance((brought|carried)forward)?|totals?|summe|totale|totaal)(on|at|asof)?\d*
  ((anfangs|end|schluss)saldo|(alter|neuer)?(kontostand|saldo))(am|vom|per)?\d*
  (ancien|nouveau)?solde(initial|final|crediteur|debiteur)?(au)?\d*
  (begin|eind)?saldo(contabile|disponibile)?(iniziale|finale|inicial|final|anterior)?(al?)?\d*`)

export const isCurrencyLabel = oneOf(
  '(account)?currency (konto)?wa?e?hrung devise divisa moneda valuta munt(soort)?',
)

export const isEuros = (cell: string) => /^(€|eur(os?)?)\.?$/i.test(cell)

export const isCurrency = (cell: string) => isEuros(cell) || CURRENCIES.has(cell)

const MINUS = /^\D*[-−–(]\D*\d|\d ?[-−–]\D*$/
const SIGNS = /(?<=^\D*)[-−–+(]|[-−–+)](?=\D*$)/g

/**
 * Reads an amount and which way it went. Banks put the sign before or after the figures, or write
 * brackets or a mark such as CR, DR, H or S. `cents` is a string if the figures cannot be read.
 */
export function readSigned(cell: string): { cents: number | string; isOut: boolean } {
  if (cell.length > LONGEST_WORD) return { cents: readAmount(cell), isOut: false }
  const [, figures = cell, mark = ''] = /^(.*[\d€]|.*EUR) ?(CR|DR|DB|[CDHS])\.?$/i.exec(cell) ?? []
  // In "435,-" the dash stands for no cents.
  const text = figures.replace(/(?<=\d)[.,][-–]+/, '')
  const unsigned = text.replace(SIGNS, '').trim()
  return {
    cents: !unsigned || isEuros(unsigned) ? 0 : readAmount(unsigned),
    isOut: MINUS.test(text) || directionIn(mark) === 'out',
  }
}
