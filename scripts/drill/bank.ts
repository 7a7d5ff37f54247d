import type { PreviewLine, StatementResult } from '@/features/sales/bank-statements/report'
import type { Random } from '../random'
import { dayIn, type Goods } from './goods'
import { newVisitor, type Scene, takeMailed, type Visitor } from './scene'

/** A transfer that has reached the bank. `recorded` is how often the site said that it recorded it. */
export type BankLine = { reference: string; amountCents: number; day: string; recorded: number }

/** Each statement repeats lines of the one before, as a bank's files do. */
const LINES_A_STATEMENT = 4

/** Visitors who book by transfer and send the money, and staff who upload the bank's statements. */
export function prepareBank({ rig, send, asOwner }: Scene, goods: Goods) {
  const waiting: (Pick<BankLine, 'reference' | 'amountCents'> &
    Pick<Visitor, 'headers'> & { email: string })[] = []
  const lines: BankLine[] = []

  async function book(random: Random) {
    const visitor = newVisitor()
    const { json } =
      (await goods.checkOut(random, '/api/checkout/transfer', visitor, { plan: 'fee' })) ?? {}
    if (!json) return
    const { reference, dueNowCents: amountCents } = json
    waiting.push({ reference, amountCents, email: visitor.details.email, headers: visitor.headers })
  }

  async function transfer(random: Random) {
    const booker = takeMailed(rig, waiting, '/booking')
    if (!booker) return false
    const { reference, amountCents, query, headers } = booker
    const call = { method: 'POST', headers, redirect: 'manual' } as const
    const { status } = await send(random, `/api/checkout/confirm-transfer${query}`, call)
    if (status === 303) lines.push({ reference, amountCents, day: dayIn(0), recorded: 0 })
    return true
  }

  /** Confirms each line for which the site has a booking and knows of no earlier entry. */
  async function upload(random: Random, statement = lines) {
    if (!statement.length) return
    const rows = statement.map(
      ({ day, reference, amountCents }) =>
        `${day},Nino Beridze,Tour ${reference},${(amountCents / 100).toFixed(2)}`,
    )
    const body = new FormData()
    body.set('file', new File([['Date,Name,Reference,Amount', ...rows].join('\n')], 'bank.csv'))
    const post = () => send(random, '/api/payments/statement', { body, headers: asOwner })

    const shown: PreviewLine[] = (await post()).json?.lines ?? []
    const ticks = shown.filter(({ state }) => state === 'matched' || state === 'check')
    if (!ticks.length) return
    body.set('confirm', JSON.stringify(Object.fromEntries(ticks.map((l) => [l.row, l.shown]))))
    const results: StatementResult['results'] = (await post()).json?.results ?? []
    for (const { outcome, booking } of results) {
      const line = lines.find(({ reference }) => reference === booking?.reference)
      if (line && outcome === 'recorded') line.recorded++
    }
  }

  return {
    lines,
    upload,
    async act(random: Random) {
      if (await transfer(random)) await upload(random, lines.slice(-LINES_A_STATEMENT))
      else if (waiting.length < 2) await book(random)
    },
  }
}
