const withoutAccents = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '')

/** Lower-case words without accents or punctuation. */
const toWords = (text: string) =>
  withoutAccents(text)
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()

/** Also removes spaces, so that "E-Mail", "e_mail" and "Émail" compare equal. */
export const lettersAndDigits = (text: string) => toWords(text).replaceAll(' ', '')

/** Turns space-separated patterns into the alternatives of a regular expression. */
const alternatives = (patterns: string) => withoutAccents(patterns).trim().split(/\s+/).join('|')
export const oneOf = (patterns: string) => new RegExp(`^(${alternatives(patterns)})$`, 'u')
export const anyOf = (patterns: string) => new RegExp(alternatives(patterns), 'u')

const NO = oneOf(`no n false f 0 off none never nein non nee nej nei ei nie ne não nem nu hayır
  нет ні όχι არა いいえ 否 아니요 לא لا falsch faux falso onwaar ложь unchecked`)
const YES =
  oneOf(`yes y true t 1 x on ja oui si sim tak ano da igen evet kyllä да так ναι კი はい 是
  예 כן نعم wahr vrai vero verdadero waar истина given granted agreed accepted checked`)

/** Word stems, in the languages that we know, that can only mean leaving a mailing list. */
export const OPT_OUT_STEMS = `unsub opt(ed|s)?out suppress b(lack|lock)list abgemeldet abmeld abbestell
  ausgetragen désabonn désinscri desuscri dad[oa]debaja disiscri descadastr afgemeld afmeld
  uitgeschreven afmeldt avregistr avmeld wypisan odhlá[sš] leiratkoz dezabon отпис відпис
  配信停止 退订 退訂 수신거부`
const LEFT_THE_LIST = anyOf(`${OPT_OUT_STEMS} ^cleaned$ ^(hard)?bounced?$ complain ^(markedas)?spam
  ^junk$ ^undeliverable$ ^donot(e?mail|contact)$`)
const LEFT =
  anyOf(`bounce blocked archived deleted cancel(l?ed)?$ inactive ^(removed?|disabled|invalid|stop)$
  ^(declined|denied|refused|revoked|withdrawn|inaktiv|inactif|inactiv[oa]|baja|dnc)$`)
// "Not unsubscribed" and "soft bounce" contain an opt-out word, but may mean the opposite.
const QUALIFIED = /^(not|non|never|nicht|soft)/
const NEVER = oneOf('no[nt]subscribed neversubscribed transactional nonmarketingcontact notset')
const WAITING = anyOf(`^(pending|awaiting|unconfirmed|notconfirmed|unactivated|validating)
  ^(confirmation(pending|emailsent)|needsattention|paused|temporaryhold)$`)
// The last line lists payment and engagement statuses, none of which is an opt-out.
const SUBSCRIBED = oneOf(`subscribed? subscriber active enabled opt(ed)?in confirmed mailable
  marketingcontact express implied explicit implicit permitted angemeldet abonniert aktiv bestätigt
  abonnée? inscrite? acti(f|v[oa]) suscrit[oa] iscritt[oa] attiv[oa] ingeschreven actief подписана?
  regular premium gifted trialed churned churning pastdue unpaid free paid comped cold`)

/** Brevo's exports list channels, such as "email_marketing", instead of yes or no. */
const CHANNELS = /^((e?mail|sms|whatsapp|push)(marketing|transactional))+$/

export type Answer = 'yes' | 'no' | 'left' | 'never' | 'waiting' | 'subscribed' | 'unknown'

export function readAnswer(cell: string): Answer {
  if (cell.length > 80 || /^-\d/.test(cell)) return 'unknown'
  if (/^[✓✔✅☑]/.test(cell)) return 'yes'
  const word = lettersAndDigits(cell.replace(/^([01])[.,]0+$/, '$1'))
  if (CHANNELS.test(word)) return word.includes('emailmarketing') ? 'yes' : 'no'
  if (NO.test(word)) return 'no'
  if (YES.test(word)) return 'yes'
  if (NEVER.test(word)) return 'never'
  if (WAITING.test(word)) return 'waiting'
  if (SUBSCRIBED.test(word)) return 'subscribed'
  return !QUALIFIED.test(word) && (LEFT_THE_LIST.test(word) || LEFT.test(word)) ? 'left' : 'unknown'
}

/** Matches only words that must be about mail. "Cancelled" could be about a booking. */
export const isOptOutWord = (cell: string) => LEFT_THE_LIST.test(lettersAndDigits(cell))

const MAIL =
  '(e ?)?(mail|news ?letter|marketing|contact|werbung|courriel|correo|list|рассылк|писем)'
const BETWEEN = `more further longer any wants? wish(es)? to be get receive send me her him them from
  for on the our your mailing mehr weiteren? per de le la recevoir quiere recibir más`
const REFUSAL = new RegExp(
  withoutAccents(
    [
      `(^| )(${alternatives(OPT_OUT_STEMS)}|opt(ed|s|ing)? out|de baja|deceased|verstorben|bounce[ds]|dnc( |$))`,
      `(^| )(no|not|dont|never|stop|removed?|off|keine?n?|nicht|pas|plus|geen|niet|non|não|не|без)( (${alternatives(BETWEEN)})){0,4} ${MAIL}`,
      '(do not|dont|stop|no) (send|writ|enviar)|не (писать|отправлять|слать)',
      '(please|be|to) removed?( |$)|remove (me|her|him|them)( |$)',
      '(consent|permission|einwilligung) (withdrawn|revoked|widerrufen)|withdrew|no consent',
      '配信停止|退订|退訂',
    ].join('|'),
  ),
  'u',
)

/** Whether free text, such as a note or a tag, may say that the person wants no mail. */
export function mentionsOptOut(text: string) {
  const words = toWords(text)
  return REFUSAL.test(words) || (!words.includes(' ') && readAnswer(words) === 'left')
}
