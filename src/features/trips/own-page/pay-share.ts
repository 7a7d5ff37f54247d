import type { PayloadRequest } from 'payload'
import { refuseLiveSample } from '@/features/sales/bookings/terms'
import { attemptsOf } from '@/features/sales/payments/attempts'
import { requireProvider } from '@/features/sales/payments/methods'
import type { ShareChoice } from '@/features/sales/payments/share-to-pay'
import { catchUp, startPayment } from '@/features/sales/payments/start-payment'
import { seatOfLink, shareOutcomePath, type Seat } from '@/features/trips/traveller-links/links'
import { payableDeparture } from '@/features/trips/traveller-page/pay'
import { balanceState, wasTried } from '@/features/sales/checkout/outcome'
import { now } from '@/lib/base/clock'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { secondsToWait } from '@/lib/cms/rate-limit'
import type { ProviderName } from '@/providers/payments'

export async function payShare(
  req: PayloadRequest,
  { booking, traveller }: Seat,
  name: ProviderName,
  choice: Omit<ShareChoice, 'travellerId'>,
) {
  const provider = requireProvider(req, name)
  refuseLiveSample(await payableDeparture(req, booking), provider.mode)
  const share = { ...choice, travellerId: traveller.id }
  return {
    ...(await startPayment(req, booking, provider, { share })),
    confirmationPath: shareOutcomePath(req, booking, traveller.id),
  }
}

/** How a traveller's latest payment went, from our records after checking with the provider. */
export async function shareOutcome(req: PayloadRequest, token: string, paymentIntent = '') {
  const seat = await seatOfLink(req, 'share payment', token)
  if (!seat) return undefined
  const { id } = seat.booking
  const checkStartedAt = now()
  if (!(await secondsToWait(req.payload, { name: 'confirmation-page', times: 30, minutes: 1 }, id)))
    await catchUp(req, id)
  const own = (await attemptsOf(req, id)).filter(({ payer }) => payer === seat.traveller.id)
  const latest =
    own.find(({ providerId }) => providerId && providerId === paymentIntent) ??
    own.find((attempt) => wasTried(attempt, checkStartedAt))
  const isReturned = latest?.outcome === 'duplicate' || latest?.outcome === 'late'
  return {
    booking: await findOrRefuse(req, 'bookings', id),
    travellerId: seat.traveller.id,
    state: isReturned
      ? 'returned'
      : latest
        ? balanceState(latest, checkStartedAt)
        : 'balance-failed',
  } as const
}
