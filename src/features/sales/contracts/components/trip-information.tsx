import { Blocks } from '@/features/platform/papers/components/blocks'
import { Accordion } from '@/ui/accordion'
import type { Information } from '../information'

export const TripInformation = ({ facts, form, folded }: Information) => (
  <div className="stack information">
    <div className="refunds">
      <p className="label">About this trip</p>
      <Blocks blocks={facts} />
    </div>
    {form.blocks.length > 0 && (
      <div className="refunds">
        <p className="label">{form.title}</p>
        <div className="long-text" role="region" aria-label={form.title} tabIndex={0}>
          <Blocks blocks={form.blocks} />
        </div>
      </div>
    )}
    {folded.length > 0 && (
      <Accordion
        items={folded.map(({ title, blocks }) => ({ title, body: <Blocks blocks={blocks} /> }))}
      />
    )}
  </div>
)
