import { trialNotice } from '@/lib/base/trial-notice'
import { quote, type Letter } from './letter'

/** Says at the top of a letter when the booking that it is about is not real. */
export function inMode(mode: string, letter: Letter): Letter {
  const notice = trialNotice(mode)
  return notice ? { ...letter, body: [quote(notice), ...letter.body] } : letter
}
