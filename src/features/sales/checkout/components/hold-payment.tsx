import { ArrowLeft } from 'lucide-react'
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react'
import { Blocks } from '@/features/platform/papers/components/blocks'
import { TripInformation } from '@/features/sales/contracts/components/trip-information'
import { formatEuros } from '@/lib/base/money'
import type { Row } from '@/ui/rows'
import type { Hold } from '../hold-answer'
import { PaymentTabs } from './payment-tabs'
import { asPrinted, PriceSummary, type Price } from './price-summary'

type Tabs = ComponentProps<typeof PaymentTabs>

export type PayingProps = Pick<Tabs, 'methods'> & {
  hold: Hold
  trip: Row[]
  /** What the form showed, which a cached page may have worked out from old figures. */
  quoted: Price
  onHold: (hold: Hold) => void
  onBack: () => void
}

type Props = PayingProps &
  Pick<Tabs, 'beginIntent' | 'beginOrder' | 'transfer'> & {
    /** Says for how long the seats are held. */
    held: string
    holdAgain: () => Promise<Hold>
    withoutPayment?: (reasonNotToPay: Tabs['reasonNotToPay']) => ReactNode
  }

const termsIn = ({ scale, information }: Hold) => JSON.stringify([scale, information])

/** All that must be read before a first payment, and then the ways to pay. */
export function HoldPayment(props: Props) {
  const { hold, trip, quoted, held, holdAgain, withoutPayment, onHold, onBack, ...tabs } = props
  const top = useRef<HTMLDivElement>(null)

  useEffect(() => {
    top.current?.focus({ preventScroll: true })
    top.current?.closest('section')?.scrollIntoView()
  }, [])

  // The hold may have lapsed while the visitor typed, so check that the seats and the price are
  // still the same before paying.
  async function reasonNotToPay() {
    const latest = await holdAgain()
    onHold(latest)
    if (!latest.payable) {
      location.assign(latest.confirmationPath)
      return 'This booking is already being paid.'
    }
    if (asPrinted(latest) !== asPrinted(hold))
      return 'The price or its dates have changed since you began. Please check them, then go on.'
    return termsIn(latest) === termsIn(hold)
      ? undefined
      : 'The details of this trip have changed since you began. Please read them, then go on.'
  }

  return (
    <div className="stack" ref={top} tabIndex={-1} role="group" aria-label="Payment">
      <button type="button" className="text-button" onClick={onBack}>
        <ArrowLeft size={16} /> Back to Booking Details
      </button>
      {asPrinted(hold) !== asPrinted(quoted) && (
        <p className="banner" role="status">
          The amounts or dates below differ from those in the form. Please check them.
        </p>
      )}
      <PriceSummary
        statement={hold.statement}
        firstPaymentCents={hold.firstPaymentCents}
        trip={trip}
      />
      <div className="refunds">
        <p className="label">If you cancel before the tour</p>
        <Blocks blocks={hold.scale} />
      </div>
      <TripInformation {...hold.information} />
      <p className="held">{held}</p>
      {hold.dueNowCents ? (
        <PaymentTabs
          {...tabs}
          confirmationPath={hold.confirmationPath}
          payLabel={`Complete Booking and pay ${formatEuros(hold.dueNowCents)}`}
          amountCents={hold.dueNowCents}
          amountKey={`${hold.priceCents} ${hold.dueNowCents}`}
          reasonNotToPay={reasonNotToPay}
        />
      ) : (
        withoutPayment?.(reasonNotToPay)
      )}
    </div>
  )
}
