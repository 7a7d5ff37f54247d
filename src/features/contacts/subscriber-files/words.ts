const unmarked = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '')

/** Lower-case words without accents or punctuation. */
const spaced = (text: string) =>
  unmarked(text)
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()

/** Without spaces too, so that "E-Mail", "e_mail" and "Émail" compare equal. */
export const bare = (text: string) => spaced(text).replaceAll(' ', '')

/** Patterns are written with spaces between their choices. */
const choices = (patterns: string) => unmarked(patterns).trim().split(/\s+/).join('|')
export const oneOf = (patterns: string) => new RegExp(`^(${choices(patterns)})$`, 'u')
export const anyOf = (patterns: string) => new RegExp(choices(patterns), 'u')

const NO = oneOf(`no n false f 0 off none never nein non nee nej nei ei nie ne não nem nu hayır
  нет ні όχι არა いいえ 否 아니요 לא لا falsch faux falso onwaar ложь unchecked`)
const YES =
  oneOf(`yes y true t 1 x on ja oui si sim tak ano da igen evet kyllä да так ναι კი はい 是
  예 כן نعم wahr vrai vero verdadero waar истина given granted agreed accepted checked`)

/** Leaving a mailing list, and nothing else, in the languages that we know. */
export const LEAVING = `unsub opt(ed|s)?out suppress b(lack|lock)list abgemeldet abmeld abbestell
  ausgetragen désabonn désinscri desuscri dad[oa]debaja disiscri descadastr afgemeld afmeld
  uitgeschreven afmeldt avregistr avmeld wypisan odhlá[sš] leiratkoz dezabon отпис відпис
  配信停止 退订 退訂 수신거부`
const LEFT_THE_LIST = anyOf(`${LEAVING} ^cleaned$ ^(hard)?bounced?$ complain ^(markedas)?spam
  ^junk$ ^undeliverable$ ^donot(e?mail|contact)$`)
const LEFT =
  anyOf(`bounce blocked archived deleted cancel(l?ed)?$ inactive ^(removed?|disabled|invalid|stop)$
  ^(declined|denied|refused|revoked|withdrawn|inaktiv|inactif|inactiv[oa]|baja|dnc)$`)
// "Not unsubscribed" and "soft bounce" hold such a word, and may mean the opposite.
const QUALIFIED = /^(not|non|never|nicht|soft)/
const NEVER = oneOf('no[nt]subscribed neversubscribed transactional nonmarketingcontact notset')
const WAITING = anyOf(`^(pending|awaiting|unconfirmed|notconfirmed|unactivated|validating)
  ^(confirmation(pending|emailsent)|needsattention|paused|temporaryhold)$`)
// The last line holds kinds of paying and reading, none of which stops mail.
const SUBSCRIBED = oneOf(`subscribed? subscriber active enabled opt(ed)?in confirmed mailable
  marketingcontact express implied explicit implicit permitted angemeldet abonniert aktiv bestätigt
  abonnée? inscrite? acti(f|v[oa]) suscrit[oa] iscritt[oa] attiv[oa] ingeschreven actief подписана?
  regular premium gifted trialed churned churning pastdue unpaid free paid comped cold`)

/** Brevo lists the channels that a column holds for. */
const CHANNELS = /^((e?mail|sms|whatsapp|push)(marketing|transactional))+$/

export type Answer = 'yes' | 'no' | 'left' | 'never' | 'waiting' | 'subscribed' | 'unknown'

export function readAnswer(cell: string): Answer {
  if (cell.length > 80 || /^-\d/.test(cell)) return 'unknown'
  if (/^[✓✔✅☑]/.test(cell)) return 'yes'
  const word = bare(cell.replace(/^([01])[.,]0+$/, '$1'))
  if (CHANNELS.test(word)) return word.includes('emailmarketing') ? 'yes' : 'no'
  if (NO.test(word)) return 'no'
  if (YES.test(word)) return 'yes'
  if (NEVER.test(word)) return 'never'
  if (WAITING.test(word)) return 'waiting'
  if (SUBSCRIBED.test(word)) return 'subscribed'
  return !QUALIFIED.test(word) && (LEFT_THE_LIST.test(word) || LEFT.test(word)) ? 'left' : 'unknown'
}

/** A word that can only be about mail. "Cancelled" could be about a booking. */
export const saysLeftTheList = (cell: string) => LEFT_THE_LIST.test(bare(cell))

const MAIL =
  '(e ?)?(mail|news ?letter|marketing|contact|werbung|courriel|correo|list|рассылк|писем)'
const BETWEEN = `more further longer any wants? wish(es)? to be get receive send me her him them from
  for on the our your mailing mehr weiteren? per de le la recevoir quiere recibir más`
const REFUSAL = new RegExp(
  unmarked(
    [
      `(^| )(${choices(LEAVING)}|opt(ed|s|ing)? out|de baja|deceased|verstorben|bounce[ds]|dnc( |$))`,
      `(^| )(no|not|dont|never|stop|removed?|off|keine?n?|nicht|pas|plus|geen|niet|non|não|не|без)( (${choices(BETWEEN)})){0,4} ${MAIL}`,
      '(do not|dont|stop|no) (send|writ|enviar)|не (писать|отправлять|слать)',
      '(please|be|to) removed?( |$)|remove (me|her|him|them)( |$)',
      '(consent|permission|einwilligung) (withdrawn|revoked|widerrufen)|withdrew|no consent',
      '配信停止|退订|退訂',
    ].join('|'),
  ),
  'u',
)

/** Whether free text, such as a note or a tag, may say that its person wants no mail. */
export function speaksOfLeaving(text: string) {
  const words = spaced(text)
  return REFUSAL.test(words) || (!words.includes(' ') && readAnswer(words) === 'left')
}
