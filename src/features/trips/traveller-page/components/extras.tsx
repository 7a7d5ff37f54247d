'use client'
import { useRouter } from 'next/navigation'
import { useRef, useState } from 'react'
import type { Outcome } from '@/features/sales/bookings/amend'
import { newCheckoutKey, reasonOf } from '@/features/sales/checkout/components/checkout-calls'
import { api, ApiError } from '@/lib/base/api-client'
import { formatEuros } from '@/lib/base/money'
import { Dialog } from '@/ui/dialog'
import { Rows } from '@/ui/rows'
import { toast } from '@/ui/toast'
import { Verbatim } from '@/ui/verbatim'
import type { ListedExtra, Taker } from '../extras-list'

type Change = { extra: ListedExtra; taker: Taker; key: string }
type Previewed = Change & { preview: Outcome; problem?: string }

const WHOLE_BOOKING = 'Your booking'

function useChange(token: string) {
  const { refresh } = useRouter()
  const [shown, setShown] = useState<Previewed>()
  const [busy, setBusy] = useState(false)
  const sending = useRef(false)

  async function send<T>({ extra, taker, key }: Change, controls: object) {
    const { travellerId, booked } = taker
    const [name, values] = booked
      ? ['remove-extra', { lineId: booked.lineId }]
      : ['add-extra', { extraId: extra.id, travellerId }]
    return api<T>(`/api/my-booking/${name}?token=${token}`, { ...values, key, ...controls })
  }

  async function once(work: () => Promise<void>) {
    if (sending.current) return
    sending.current = true
    setBusy(true)
    await work()
    sending.current = false
    setBusy(false)
  }

  function refuse(error: unknown) {
    setShown(undefined)
    toast({ title: 'Nothing was changed', description: reasonOf(error), destructive: true })
    if (error instanceof ApiError) refresh()
  }

  const open = (extra: ListedExtra, taker: Taker) =>
    once(async () => {
      const change = { extra, taker, key: newCheckoutKey() }
      await send<{ preview: Outcome }>(change, { preview: true }).then(
        ({ preview }) => setShown({ ...change, preview }),
        refuse,
      )
    })

  const commit = (change: Previewed) =>
    once(async () => {
      try {
        await send(change, { revision: change.preview.revision, shown: change.preview.shown })
        setShown(undefined)
        toast({ title: `${change.extra.name} ${change.taker.booked ? 'removed' : 'added'}` })
        refresh()
      } catch (error) {
        const refusal = error instanceof ApiError && error.status < 500 ? error : undefined
        const preview = refusal?.answer.preview as Outcome | undefined
        if (refusal && !preview) return refuse(error)
        // After a lost answer the same key is sent again, so nothing is added twice.
        setShown({ ...change, preview: preview ?? change.preview, problem: reasonOf(error) })
      }
    })

  return { shown, busy, open, commit, close: () => setShown(undefined) }
}

const priceWords = ({ priceCents, per, isSoldOut }: NonNullable<ListedExtra['offer']>) =>
  isSoldOut ? 'Sold out' : formatEuros(priceCents) + (per === 'traveller' ? ' each' : '')

/** Who has which room or extra. Adding or removing one shows the new statement first. */
export function Extras({ token, extras }: { token: string; extras: ListedExtra[] }) {
  const { shown, busy, open, commit, close } = useChange(token)

  const takerRow = (extra: ListedExtra, taker: Taker) => {
    const { travellerId, name, booked } = taker
    const verb = booked ? 'Remove' : 'Add'
    return (
      <li key={travellerId ?? ''}>
        <span>{name ? <Verbatim>{name}</Verbatim> : WHOLE_BOOKING}</span>
        {booked && <strong>Booked, {formatEuros(booked.amountCents)}</strong>}
        {(!booked || booked.isRemovable) && (
          <button
            type="button"
            className="text-button"
            aria-haspopup="dialog"
            aria-label={`${verb} ${extra.name}${name ? ` for ${name}` : ''}`}
            onClick={() => open(extra, taker)}
          >
            {verb}
          </button>
        )}
      </li>
    )
  }

  const isRemoval = Boolean(shown?.taker.booked)
  return (
    <>
      {extras.map((extra) => (
        <div key={extra.id} className="own-extra">
          <div>
            <h3>{extra.name}</h3>
            {extra.offer && <span>{priceWords(extra.offer)}</span>}
          </div>
          {extra.offer?.description && <p className="small">{extra.offer.description}</p>}
          {extra.takers.length > 0 && <ul>{extra.takers.map((each) => takerRow(extra, each))}</ul>}
        </div>
      ))}
      <Dialog
        title={shown ? `${isRemoval ? 'Remove' : 'Add'}: ${shown.extra.name}` : ''}
        open={Boolean(shown)}
        onClose={close}
      >
        {shown && (
          <div className="stack">
            <p>
              {shown.taker.name && (
                <>
                  For <Verbatim>{shown.taker.name}</Verbatim>.{' '}
                </>
              )}
              Your booking will then stand like this.
            </p>
            <Rows rows={shown.preview.rows} strong={shown.preview.statement.lines.length} />
            {shown.problem && (
              <p className="error" role="alert">
                {shown.problem}
              </p>
            )}
            <button
              type="button"
              className="button primary"
              aria-disabled={busy}
              onClick={() => commit(shown)}
            >
              {isRemoval
                ? 'Remove it'
                : `Add it: new total ${formatEuros(shown.preview.statement.totalCents)}`}
            </button>
          </div>
        )}
      </Dialog>
    </>
  )
}
