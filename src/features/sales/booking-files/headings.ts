import { slugify } from '@/lib/base/slug'
import { MEANINGS, type Meaning } from './meanings'

const WHO =
  '(customer|client|guest|booker|contact|billing|lead(travell?er|guest|passenger|booker)?)'
const PEOPLE =
  '(travell?ers|guests|people|persons|passengers|participants|pax|seats|places|tickets)'
const PERSON = '(travell?er|guest|passenger|participant)'
const HOW_MANY = '((number|no|nr|num)(of)?|total|anzahl)'
const TOUR = '(tour|trip)'

/** Patterns for a heading in lower case, without accents, spaces and punctuation. */
const HEADINGS: Record<Exclude<Meaning, 'ignore'>, string> = {
  name: `(full|${WHO}|${PERSON})?name ${WHO} ${PERSON}1?(name)? bookedby kunde kundenname naam nom(complet)?
    nom(br)?e(completo)? cliente nominativo`,
  firstName: `${WHO}?(first|given|fore)name vorname prenom voornaam`,
  lastName: `${WHO}?(last|family|sur)name nachname nomdefamille cognome apellidos? achternaam`,
  email: `${WHO}?e?mail(add?ress?e?)? courriel correo(electronico)? adressee?mail`,
  phone: `${WHO}?((tele|mobile|cell)?phone|tel|mobile)(number|no|nr)? telefono?(nummer)? telefoon handy`,
  tour: `${TOUR}(name|title|slug)? product(name)? package experience itinerary reise voyage viaggio viaje reis`,
  startDate: `${TOUR}?(start|starts|departure|departs)(date|day|on)? (travel|tour|trip|arrival)date firstday
    dateof(departure|travel) (reise|start|abreise)datum (reise)?beginn abreise (datede)?depart
    (datadi)?partenza (fechade)?salida vertrek(datum)?`,
  travellers: `${HOW_MANY}?${PEOPLE} (group|party)(size)? ${PERSON}count qty quantity adults
    (anzahl)?(personen|teilnehmer|reisende) anzahl personnes voyageurs persone partecipanti personas`,
  others: `(other|additional|further)(${PEOPLE}|names)(names)? (${PERSON}|${PEOPLE})names companions?
    travell?ingwith ${PERSON}([2-9]|\\d\\d)(name)? mitreisende`,
  singleRooms: `${HOW_MANY}?single(s|rooms?) einzelzimmer ez`,
  price: `(total|full|booking|tour|trip|agreed)?(price|cost) (booking|order|grand)?total
    total(amount|value) amount (gesamt|reise)?preis gesamt(betrag)? betrag prix(total)? prezzo totale precio prijs`,
  seatPrice: `(price|cost|preis)(per|pro|foreach)(person|seat|pax|head|${PERSON}) pricepp (unit|seat)price`,
  paid: `(total|amount|already|deposit)?(paid|received) paid(amount|sofar|todate|total) payments?(received|amount)?
    (an)?(be|ge)zahlt paye pagato pagado betaald`,
  paidOn: `(deposit|last)?(paid|payment)(on|date|at) date(of)?(paid|payment) (be|ge)zahltam zahlungsdatum
    payele datedepaiement pagatoil data(di)?pagamento fechadepago betaaldop`,
  due: `(still|left)topay (amount)?(outstanding|owed|owing|remaining) (outstanding|remaining)(balance|amount)
    amountdue offen rest(betrag|zahlung) solde saldo`,
  balanceDueDate: `balance(due)?(date|on|by)? (payment|finalpayment)?due(date|on|by)? fallig(am)?`,
  currency: 'currency(code)? wahrung devise valuta moneda',
  bookedOn: `(booked|created|ordered)(on|at)? (booking|order|reservation)date date(of)?(booked|booking)
    buchungsdatum gebuchtam datedereservation`,
  status: '(booking|order|reservation)?status state statut stato estado',
  reference: `(booking|order|reservation|confirmation)?(ref|reference|id)(number|no)?
    (booking|order|reservation|confirmation)(number|no|nr|code)? buchungs(nummer|nr)`,
  requests: '(special)?requests? diet(ary)?(requirements|needs|restrictions)? allergies wunsche',
  notes:
    '(internal|staff|booking)?(notes?|comments?|remarks?) notiz(en)? bemerkung(en)? remarques? notas?',
}

const PATTERNS = Object.entries(HEADINGS).map(
  ([meaning, words]) =>
    [meaning as Meaning, new RegExp(`^(${words.split(/\s+/).join('|')})$`)] as const,
)

const LONGEST_HEADING = 80

const OTHER_CURRENCY =
  /(?!€)\p{Sc}|\b(USD|GBP|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|RON|GEL|JPY)\b/u

/** The currency that a heading such as "Price (USD)" names, unless it is the euro. */
export const otherCurrencyIn = (heading: string) => OTHER_CURRENCY.exec(heading.toUpperCase())?.[0]

export function wordOf(heading: string) {
  const withoutCurrency = heading
    .toUpperCase()
    .replace(OTHER_CURRENCY, '')
    .replace(/(\bIN )?\bEUR(OS?)?\b|€/g, '')
  return slugify(withoutCurrency).replaceAll('-', '')
}

export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > LONGEST_HEADING) return undefined
  const word = wordOf(heading)
  return PATTERNS.find(([, pattern]) => pattern.test(word))?.[0]
}

/** Whether the heading is the very word that we use, which counts before any synonym. */
export const isOurWord = (heading: string, meaning: Meaning) =>
  wordOf(heading) === wordOf(MEANINGS[meaning])
