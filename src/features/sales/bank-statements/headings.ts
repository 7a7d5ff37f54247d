import { wordOf } from '@/features/sales/booking-files/headings'
import type { Meaning } from './meanings'

const LONGEST_HEADING = 80
const AMOUNT = '(amount|betrag|umsatz|montant|importo|importe|bedrag)'

/**
 * Patterns for a heading in lower case, without accents, spaces, punctuation and currency. Of two
 * columns with one meaning, the one whose pattern stands first counts.
 */
const HEADINGS: Record<Meaning, string> = {
  date: `book(ing|ed)(date|day|on)? post(ing|ed)?date entrydate buchung(stag|sdatum)? gebuchtam
    date(de)?compta(ble|bilisation)? data(di)?(contabile|contabilizzazione|registrazione)
    f(echa)?contable boek(ings?)?datum completeddate datecompleted(utc)? finishedon
    datumdesabschlusses datedefin datadicompletamento fechadefinalizacion datumvoltooid
    transactiondate dated?e?l?operation data(di|dell)?operazione f(echa)?(de)?operacion
    transactiedatum uitvoeringsdatum date datum data fecha`,
  otherDate: `valuedate wert(stellung)?(sdatum|stag|valuta)? valuta(datum|tag)? (date)?(de)?valeur
    data(di)?valuta f(echa)?(de)?valor rentedatum starteddate datestarted(utc)? createdon
    datumdesbeginns datededebut datadiinizio fechadeinicio startdatum`,
  amount: `${AMOUNT} (transaction|transactie|buchungs|umsatz)${AMOUNT} montantdeloperation
    targetamountafterfees cantidad value`,
  credit: `${AMOUNT}?(credits?|haben|bij) credit${AMOUNT} (paid|money)?in deposits? gutschrift(en)?
    (zahlungs)?eingang einnahmen? avere entrate accredit[io] haber abonos? ingresos? credito`,
  debit: `${AMOUNT}?(debits?|soll|af) debit${AMOUNT} (paid|money)?out withdrawals? belastung(en)?
    lastschrift (zahlungs)?ausgang ausgaben? dare uscite addebit[io] debe cargos? gastos? debito`,
  direction: `(debitcredit|creditdebit|creditdebet|debetcredit)(indicator)? sollhaben(kennzeichen)?
    afbij bijaf dareavere debehaber cdtdbtind sh dc cd drcr crdr direction sens segno signo`,
  currency: `(payment|target|account)currency currency ccy wa?e?hrung devise monnaie divisa moneda
    munt(soort|eenheid)?`,
  status: 'state (transaction|buchungs)?status statut etat stato estado',
  payer: `(payer|sender|source|partner|counterparty)(name)? name naam(tegenpartij|omschrijving)?
    (name)?zahlungsbeteiligter .*auftraggeber(empfa?e?nger)? .*zahlungspflichtiger?(in)?
    (nomdela)?contrepartie emetteur ordinante controparte ordenante remitente tegenpartij payee`,
  text: `(payment)?reference description details memo narrative verwendungszweck.* buchungstext
    libelle.* communication causale descrizione concepto descripcion omschrijving.* mededeling(en)?`,
  balance: '(running|account)?balance saldo.* kontostand solde.* disponible',
  // Figures and codes, in which a reference could only be found by chance.
  ignore: `.*(iban|bic|swift|${AMOUNT}|currency|fees?|exchange).* (transferwise|transaction)?id blz
    (auftrags)?konto(nummer)? account(number)? (tegen)?rekening sortcode volgnr product`,
}

const PATTERNS = Object.entries(HEADINGS).flatMap(([meaning, patterns]) =>
  patterns
    .split(/\s+/)
    .map((pattern) => ({ meaning: meaning as Meaning, pattern: new RegExp(`^(?:${pattern})$`) })),
)

/** What a heading means, if it is known. A lower rank counts first. */
export function readHeading(heading: string) {
  if (!heading || heading.length > LONGEST_HEADING) return undefined
  const word = wordOf(heading)
  const rank = PATTERNS.findIndex(({ pattern }) => pattern.test(word))
  const found = PATTERNS[rank]
  return found && { meaning: found.meaning, rank }
}
