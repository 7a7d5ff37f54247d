'use client'
import { Button, toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { FACT_NAMES, PRACTICAL_FACTS } from '@/features/catalog/tours/practical-facts'
import type { SavedDraft } from '@/features/trips/quotes/endpoints'
import type { PaymentTerms } from '@/features/trips/quotes/price'
import type { Proposal } from '@/features/trips/quotes/schema'
import { api, ApiError } from '@/lib/base/api-client'
import type { Day } from '@/lib/base/day'
import { ActionButton, reportFailure } from '../panels/action-button'
import { MailFrame } from '../panels/mail-frame'
import { Panel } from '../panels/panel'
import { newKey } from '../panels/use-inputs'
import { DaysPanel } from './days-panel'
import { PricePanel } from './price-panel'
import { PriceTable } from './price-table'
import { TripPanel, type TripChoices } from './trip-panel'
import { bodyOf, pricedIn } from './typed-quote'
import { useQuoteForm, type Errors, type QuoteForm } from './use-quote-form'
import './quotes.css'

type Props = TripChoices & {
  initial: Partial<Proposal>
  /** Where the first save goes, and the revision of a draft that is stored already. */
  path: string
  revision?: number
  policies: (PaymentTerms & { id: string; name: string })[]
  today: Day
}

const PracticalPanel = ({ form: { field } }: { form: QuoteForm }) => (
  <Panel title="What they must know before booking">
    <div className="ct-columns">
      {field({ name: 'included', label: 'Included', type: 'lines', hint: 'One on each line.' })}
      {field({ name: 'excluded', label: 'Not included', type: 'lines', hint: 'One on each line.' })}
    </div>
    {FACT_NAMES.map((name) =>
      field({
        name,
        label: PRACTICAL_FACTS[name][0],
        hint: PRACTICAL_FACTS[name][1],
        type: 'lines',
      }),
    )}
  </Panel>
)

type PreviewProps = { draft: SavedDraft; onBack: () => void }

function Preview({ draft: { id, revision, version, email, mailHtml }, onBack }: PreviewProps) {
  const { push } = useRouter()
  return (
    <div className="ct-stack" role="group" aria-label="Preview">
      <p>
        {email ? `This goes to ${email}.` : 'To send it, add an email address to the inquiry.'}
        {version > 1 && ` From then on, version ${version - 1} cannot be accepted.`}
      </p>
      <div className="ct-row">
        <ActionButton
          label="Send the quote"
          path={`/api/quotes/${id}/send`}
          body={{ revision }}
          primary
          onDone={() => push(`/admin/collections/quotes/${id}`)}
        />
        <Button
          buttonStyle="secondary"
          margin={false}
          extraButtonProps={{ autoFocus: true }}
          onClick={onBack}
        >
          Back to editing
        </Button>
      </div>
      <div className="ct-quote-previews">
        <iframe className="ct-mail" title="The client’s page" src={`/preview/quote/${id}`} />
        <MailFrame html={mailHtml} />
      </div>
    </div>
  )
}

export function QuoteEditor({ initial, path, revision, policies, today, ...choices }: Props) {
  const form = useQuoteForm(initial)
  const { typed, field } = form
  const [key] = useState(newKey)
  const [draft, setDraft] = useState<SavedDraft>()
  const [isPreviewed, setIsPreviewed] = useState(false)
  const [busy, setBusy] = useState(false)
  const fields = useRef<HTMLDivElement>(null)

  async function save(then: () => void) {
    setBusy(true)
    try {
      const body = { ...bodyOf(typed), key, revision: draft?.revision ?? revision }
      const saved = await api<SavedDraft>(draft ? `/api/quotes/${draft.id}/save` : path, body)
      setDraft(saved)
      form.markSaved(typed)
      form.setErrors({})
      // So that a reload opens the draft.
      history.replaceState(null, '', `?quote=${saved.id}`)
      then()
    } catch (error) {
      reportFailure(error)
      const errors = error instanceof ApiError && (error.answer.fields as Errors | undefined)
      flushSync(() => form.setErrors(errors || {}))
      fields.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
    }
    setBusy(false)
  }

  if (draft && isPreviewed) return <Preview draft={draft} onBack={() => setIsPreviewed(false)} />

  const priced = pricedIn(typed)
  const terms = policies.find(({ id }) => id === typed.policy)
  return (
    <div className="ct-quote-editor">
      <div className="ct-stack" ref={fields}>
        <TripPanel form={form} {...choices} />
        <Panel title="To the client">
          {field({
            name: 'note',
            label: 'Personal note',
            type: 'lines',
            hint: 'At the top of their page, and in the mail.',
          })}
          {field({ name: 'acceptBy', label: 'Last day to accept', type: 'day', required: true })}
        </Panel>
        <PricePanel {...{ form, policies }} />
        <DaysPanel form={form} />
        <PracticalPanel form={form} />
      </div>
      <Panel title="If they accept today">
        {priced && terms ? (
          <PriceTable {...{ priced, terms, today }} />
        ) : (
          <p className="ct-muted">Enter the first day, the travellers and the price.</p>
        )}
        <div className="ct-row">
          <Button
            margin={false}
            disabled={busy}
            onClick={() => void save(() => setIsPreviewed(true))}
          >
            Preview
          </Button>
          <Button
            buttonStyle="secondary"
            margin={false}
            disabled={busy}
            onClick={() => void save(() => toast.success('The draft is saved.'))}
          >
            Save the draft
          </Button>
        </div>
      </Panel>
    </div>
  )
}
