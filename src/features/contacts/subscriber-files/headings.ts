import type { Meaning } from './meanings'
import { anyOf, lettersAndDigits, OPT_OUT_STEMS, oneOf } from './words'

const ADVERTISING = '(advertising|ads?)(consent|optin)'
const WHEN = '(date|time|timestamp|at|on|since|givenat|givenon|am|datum|le)'
const MAIL = '(e?mails?|newsletters?|marketing|mailings?|mailinglist)'
const CONSENT = '(consent(ed)?|permissions?|opt(ed)?in|subscribed?|subscription|sign(ed)?up)'
const OPTED_OUT =
  '(unsub(scribed?|scription)?|clean(ed)?|opt(ed)?out|(hard)?bounced|b(lack|lock)list(ed)?|suppress(ed|ions?)|blocked|complained)'
const PLACE = '(home|business|work|billing|shipping|default|subscriber|location)?(address1?)?'

const HEADINGS: Partial<Record<Meaning, string>> = {
  email: `(your|primary|work|home|contact|customer|subscriber|member|adresse|indirizzo)?e?mails?1?(add?ress?e?s?|adres|addr|id|value)?1?
    courriel correo(electronico)? epost(a|adress)? sähköposti (электронная)?почта メールアドレス 邮箱`,
  name: `(your|full|display|contact|customer|subscriber)?name nomcomplet nombrecompleto naam namn navn
    nimi фио 名前 氏名 姓名`,
  firstName: '(first|given|fore|f|vor)name first prénom nome nombre voornaam imię jméno имя імя',
  lastName: `(last|family|sur|l|nach)name last nom cognome apellidos? achternaam nazwisko příjmení
    фамилия прізвище`,
  city: `${PLACE}(city|town)(home)? towncity citytown stadt (wohn)?ort ville città ciudad cidade
    plaats miasto město город місто`,
  country: `${PLACE}country(code|name|region|home)? land pays paese país kraj země страна країна`,
  source: '(signup|lead|optin|subscriber)?source(name)? origin quelle',
  tags: '(contact|subscriber|member)?(tags?|labels?) groups groupmembership categories schlagworte etiquet(te|a)s',
  optedInAt: `(gdpr)?${MAIL}{0,2}(${CONSENT}|subscriber)${WHEN} date(of)?${CONSENT}
    confirm(ation)?time (date)?joined${WHEN}? anmeldedatum angemeldetam datedinscription`,
  status: `${MAIL}?(member|subscriber|subscription|marketing|newsletter|contact|list|global|permission|consent)?status
    (is|has)?(gdpr|dsgvo|rgpd)?${MAIL}{0,2}${CONSENT}((to|for)?${MAIL})? (is)?active subscribertype
    (accepts?|wants|receives?|allows?|can|okto)?${MAIL}{0,1}(newsletters?|marketing) (can|okto)(e?mail|contact)
    marketingcontactstatus einwilligung consentement consentimiento consenso toestemming`,
  left: `(is|has|date)?${MAIL}?${OPTED_OUT}((from|of)(all)?${MAIL})?${WHEN}? donot(e?mail|contact|send)
    optedoutofemail(marketing|newsletter).* e?mails?disabled deletedat (abgemeldet|abbestellt|désabonnée?|désinscrite?|afgemeld)${WHEN}? abmeldedatum`,
  leftIfFilled: `${MAIL}?(${OPTED_OUT}|hardbounce)reason`,
  confirmed: '(is)?(e?mail)?confirmed doubleoptin(status)? marketingemailconfirmationstatus',
  consent: `${ADVERTISING}(status|given)?`,
  consentDate: ADVERTISING + WHEN,
  consentSource: `${ADVERTISING}source`,
}

const patterns = Object.entries(HEADINGS).map(
  ([meaning, headings]) => [meaning as Meaning, oneOf(headings)] as const,
)

const wordOf = (heading: string) =>
  heading.length > 100 || heading.includes('@')
    ? ''
    : lettersAndDigits(heading.replace(/\(.*\)/, ''))

/** Headings about other channels, about payment, or about details of a status in another column. */
const NOT_ABOUT_MAIL = oneOf(`(?!.*mail).*(sms|whatsapp).* activesubscription addresscheck
  (unsub|clean)(campaign(title|id)|reasonother) emailmarketing(doubleoptin|consentmethod)
  (optin|consent|confirm(ation)?|subscription|signup)(ip|method|source) subscriptiontier
  optedoutofemail(onetoone|customerservice.*) (payment|booking|order|stripe|billing)status`)

const REVERSAL = anyOf(`${OPT_OUT_STEMS} donot withdr revok bounce`)
const OPT_IN_MEANINGS: (Meaning | undefined)[] = [
  'status',
  'confirmed',
  'optedInAt',
  'consent',
  'consentDate',
]

/** Brackets usually hold a hint, but in "Newsletter (unsubscribed)" they reverse the meaning. */
const isReversed = (heading: string) =>
  heading.length <= 100 && REVERSAL.test(lettersAndDigits(/\(.*\)/.exec(heading)?.[0] ?? ''))

const meaningOfWord = (word: string) => patterns.find(([, pattern]) => pattern.test(word))?.[0]

export function meaningOf(heading: string): Meaning | undefined {
  const meaning = meaningOfWord(wordOf(heading))
  return OPT_IN_MEANINGS.includes(meaning) && isReversed(heading)
    ? meaningOfWord(lettersAndDigits(heading))
    : meaning
}

const MAY_BE_ABOUT_MAIL =
  anyOf(`${OPT_OUT_STEMS} consent permission optin gdpr newsletter marketing donot
  bounce complain cancel withdr revok remov delet disabl einwillig widerruf kündig résili
  baja zgoda rezygn согласи рассылк ^(date)?(left|ended|quit|stopped)${WHEN}?$`)

/**
 * Common headings that have nothing to do with opt-outs, matched whole or by their start or end.
 */
const ORDINARY = oneOf(`.*(phone|telefon[oe]?|téléphone|fax|mobile?|телефон)(number|nummer|no)?\\d?
  .*(uuid|name|notes?|company|street\\d?|zip(code)?|post(al)?code|pobox|url|timezone|language|title)
  (contact|customer|member|subscriber|user|record|external|ext|secondary|stripecustomer|gift|klaviyo|profile|crm|le|eu)?id
  (customer|member|client|kunden|account|order)?(nr|no|number|nummer) identifier ref(erence)? tel cell handy
  (phone|e?mail|address|website|event|relation|organization|im|customfield)\\d.* e?mail(type|lists)
  (default|billing|shipping|home|business|other|work|street)?(address|state|province|region|county|city|country).*
  (date)?(created?|creation|added|updated?|modified|changed|registered|registration|imported|confirmed|start)${WHEN}?
  (last|first)(changed|modified|updated?|activity|active|open(ed)?|click(ed)?|seen|order|payment|donation|engagement|visit|e?mailed)${WHEN}?
  (total|average|historic|predicted|numberof|unique|utm|stripe|referr|acquisition|organi[sz]ation|e?mails?(received|opened|sent)).*
  (order|donation|open|click)(s|count|rate) sent date datum fecha data дата timestamp datestatuschanged
  birth(day|date) dateofbirth dob anniversary age gender sex salutation suffix initials photo fileas
  comments? remarks? description message interests? tours? trips? department employer position profession job role
  web(site|page) linkedin instagram ip(address)? location locale lat(itude)? long(itude)? gmtoff dstoff cc
  memberrating activity revenue ispaying (complimentary)?plan expiry expirationdate paidupgradedate bundle
  (free|premium)?tiers? products type preferdigests metadata attributes attribs lists? mailinglists sections
  taxexempt hasaccount memberareas membersince lifecyclestage leadstatus contactowner original(traffic)?source
  legalbasis.* (post)?views shares daysactive linksclicked priority private sensitivity spouse children
  hobby keywords mileage officelocation account user\\d firma unternehmen notiz(en)? bemerkung(en)?
  kommentar anrede adresse straße plz geburtstag geburtsdatum sprache erstelltam société entreprise
  commentaires? remarques? empresa notas? azienda bedrijf opmerking(en)? uwagi notatki компания
  примечание комментарий заметки датарегистрации fechade(alta|registro) 会社名? 電話(番号)? 備考`)

/** Classifies a heading that we do not import by how likely its column is to record opt-outs. */
export function kindOf(heading: string, others: string[]) {
  const word = wordOf(heading)
  // In Substack's export, "Cancel date" refers to a paid plan, not to the newsletter.
  const isAboutPaying = word === 'canceldate' && others.map(lettersAndDigits).includes('stripeplan')
  if (NOT_ABOUT_MAIL.test(word) || isAboutPaying) return 'unrelated'
  if (MAY_BE_ABOUT_MAIL.test(word) || isReversed(heading)) return 'suspect'
  // A second "Email" column may ask whether the person wants mail, so it is not ordinary.
  const isRepeated = ![undefined, 'email'].includes(meaningOf(heading))
  return ORDINARY.test(word) || isRepeated ? 'ordinary' : 'unknown'
}

/** Whether a consent heading fails to say what the consent is for. Usually it is the newsletter. */
export const isVagueConsent = (heading: string) =>
  new RegExp(`^(marketing)?consent${WHEN}$`).test(lettersAndDigits(heading))
