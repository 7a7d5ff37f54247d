import { Link } from '@payloadcms/ui'
import { quoteStatuses, type QuoteState } from '@/features/trips/quotes/rules'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import type { Quote } from '@/payload-types'
import { Badge, type Tone } from '../panels/panel'

const tones: Partial<Record<QuoteState, Tone>> = {
  sent: 'warning',
  paying: 'warning',
  accepted: 'good',
}

export const QuoteBadge = ({ state }: { state: QuoteState }) => (
  <Badge tone={tones[state]}>{state === 'paying' ? 'Being paid' : quoteStatuses[state]}</Badge>
)

export const QuoteList = ({ quotes }: { quotes: Quote[] }) =>
  quotes.length > 0 && (
    <ul className="ct-thread">
      {quotes.map(({ id, title, version, status, totalCents, acceptBy, needsAnswer }) => (
        <li key={id}>
          <div className="ct-row">
            <Link href={`/admin/collections/quotes/${id}`} prefetch={false}>
              {title}, version {version}
            </Link>
            <QuoteBadge state={status} />
            {needsAnswer && <Badge tone="bad">Changes asked</Badge>}
          </div>
          <p className="ct-muted">
            {formatEuros(totalCents)}
            {status === 'sent' && ` · valid until ${formatDay(acceptBy)}`}
          </p>
        </li>
      ))}
    </ul>
  )
