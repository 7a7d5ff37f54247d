import type { PayloadRequest } from 'payload'
import { numberIn, seriesToConfirm } from '@/features/sales/invoices/series'
import { ActionForm } from '../panels/action-form'

/** After a restore, asks the owner where each series had got to. */
export async function ConfirmNumbers({ req, isOwner }: { req: PayloadRequest; isOwner: boolean }) {
  const waiting = await seriesToConfirm(req)
  if (!waiting.length) return null
  return (
    <section className="ct-panel ct-urgent ct-stack" aria-label="Invoice numbers">
      <h2>Invoices wait for the last number used</h2>
      <p>
        The site was restored from a backup, and invoices may have been issued after it was made.{' '}
        {isOwner
          ? 'Check with your accountant or in your sent mail, so that no number is given twice.'
          : 'An owner must confirm the numbers before any more are issued.'}
      </p>
      {isOwner &&
        waiting.map(({ series, last }) => (
          <ActionForm
            key={series}
            label={`Confirm the series ${series}`}
            path="/api/invoices/confirm-last-number"
            fixed={{ series }}
            isAlwaysOpen
            question="The next invoice gets the number after it. This cannot be changed."
            inputs={[
              {
                name: 'last',
                label: `Last number used in ${series}`,
                type: 'number',
                required: true,
                hint: last
                  ? `The last that the site knows is ${numberIn(series, last)}. If that is right, type ${last}.`
                  : 'The site knows of none. If that is right, type 0.',
              },
            ]}
          />
        ))}
    </section>
  )
}
