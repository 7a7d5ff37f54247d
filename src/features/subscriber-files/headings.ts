/** Lower-case letters and digits only, so that "E-Mail", "e_mail" and "Émail" compare equal. */
export const bare = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

const ADVERTISING = '(advertising|ads?)(consent|optin)'
const WHEN = '(date|time|timestamp|at|on|givenat|givenon)'

const meanings = {
  email: {
    label: 'Email',
    heading:
      '(your|primary|work|home|contact|customer|subscriber|member|adresse|indirizzo)?e?mails?1?(add?ress?e?s?|adres|addr|id|value)?1?|courriel|correo(electronico)?',
  },
  name: {
    label: 'Name',
    heading: '(your|full|display|contact|customer|subscriber)?name|nomcomplet|nombrecompleto|naam',
  },
  firstName: {
    label: 'First name',
    heading: '(first|given|fore|f|vor)name|first|prenom|nome|nombre|voornaam',
  },
  lastName: {
    label: 'Last name',
    heading: '(last|family|sur|l|nach)name|last|nom|cognome|apellidos?|achternaam',
  },
  city: {
    label: 'City',
    heading: '(home|address)?(city|town)|towncity|citytown|stadt|ort|ville|citta|ciudad',
  },
  country: {
    label: 'Country',
    heading: '(home|address)?country(code|name|region)?|land|pays|paese|pais',
  },
  source: { label: 'Source', heading: '(signup|lead|optin)?source|origin|quelle' },
  status: {
    label: 'Status',
    heading:
      '(email)?(member|subscriber|subscription|marketing|newsletter|contact)?status|(is)?(subscribed|confirmed)|optedin|optin|newsletter|accepts(email)?marketing',
  },
  left: {
    label: 'Unsubscribed or cleaned',
    heading: `(is|date|email)?(unsub(scribed?)?|clean(ed)?|opt(ed)?out|bounced)${WHEN}?|donot(e?mail|contact)`,
  },
  consent: { label: 'Advertising consent', heading: `${ADVERTISING}(status|given)?` },
  consentDate: { label: 'Advertising consent date', heading: ADVERTISING + WHEN },
  consentSource: { label: 'Advertising consent source', heading: `${ADVERTISING}source` },
}

export type Meaning = keyof typeof meanings

const patterns = Object.entries(meanings).map(
  ([meaning, { heading }]) => [meaning as Meaning, new RegExp(`^(${heading})$`)] as const,
)

export const labelOf = (meaning: Meaning) => meanings[meaning].label

export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > 100 || heading.includes('@')) return undefined
  const word = bare(heading.replace(/\(.*\)/, ''))
  return patterns.find(([, pattern]) => pattern.test(word))?.[0]
}

/** A consent that does not say what it was for. Most often it was for the newsletter. */
export const isVagueConsent = (heading: string) =>
  new RegExp(`^(marketing)?consent${WHEN}$`).test(bare(heading))
