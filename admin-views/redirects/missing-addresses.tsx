'use client'
import { Button, Gutter, toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useId, useState } from 'react'
import type { MissingReport } from '@/features/catalog/missing-addresses/endpoints'
import { api, reasonFor } from '@/lib/base/api-client'
import { count } from '@/lib/base/words'
import { formatMoment } from '../panels/format-moment'
import { Loaded, useApiData } from '../panels/loaded'
import './redirects.css'

const FIRST_SHOWN = 10

type RowProps = {
  missing: MissingReport['addresses'][number]
  timeZone: string
  pagesId: string
  onDone: () => Promise<unknown>
}

function MissingRow({ missing, timeZone, pagesId, onDone }: RowProps) {
  const { path, site, lastAt, suggestion } = missing
  const [to, setTo] = useState(suggestion ?? '')
  const [problem, setProblem] = useState<string>()
  const [busy, setBusy] = useState(false)
  const problemId = useId()

  async function send(url: string, body: object, done: string) {
    setBusy(true)
    try {
      await api(url, body)
      toast.success(done)
      await onDone()
    } catch (error) {
      setProblem(reasonFor(error) ?? 'The server could not be reached. Please try again.')
    }
    setBusy(false)
  }

  return (
    <li>
      <form
        aria-label={path}
        onSubmit={(event) => {
          event.preventDefault()
          void send('/api/redirects', { from: path, to }, `${path} now leads to ${to}.`)
        }}
      >
        <div>
          <b translate="no">{path}</b>
          <p className="ct-muted">
            {count(missing.count, 'request')} · last {formatMoment(lastAt, timeZone)}
            {site && ` · linked from ${site}`}
          </p>
        </div>
        <div className="ct-field">
          <input
            aria-label="New address"
            aria-invalid={Boolean(problem)}
            aria-describedby={problem && problemId}
            placeholder="New address"
            list={pagesId}
            required
            autoCapitalize="none"
            spellCheck={false}
            value={to}
            onChange={({ target }) => setTo(target.value)}
          />
        </div>
        <div className="ct-row">
          <Button type="submit" margin={false} disabled={busy}>
            Redirect
          </Button>
          <Button
            buttonStyle="secondary"
            margin={false}
            disabled={busy}
            onClick={() =>
              void send('/api/missing-addresses/dismiss', { path }, `${path} is dismissed.`)
            }
          >
            Dismiss
          </Button>
        </div>
        {problem && (
          <p id={problemId} role="alert">
            {problem}
          </p>
        )}
      </form>
    </li>
  )
}

export function MissingAddresses({ timeZone }: { timeZone: string }) {
  const source = useApiData<MissingReport>('/api/missing-addresses')
  const [showsAll, setShowsAll] = useState(false)
  const router = useRouter()
  const pagesId = useId()
  const { addresses = [], pages = [], total = 0 } = source.data ?? {}
  const shown = showsAll ? addresses : addresses.slice(0, FIRST_SHOWN)
  const onDone = () => source.mutate().then(() => router.refresh())
  return (
    <Gutter>
      <section className="ct-stack ct-missing" aria-label="Missing addresses">
        <h2>Missing addresses</h2>
        <Loaded
          heading="Something went wrong"
          sources={[['The missing addresses could not be loaded', source]]}
        >
          <p className="ct-muted">
            {total
              ? 'What visitors asked for and did not find, the most requested first. Where a page comes close, it is filled in.'
              : 'None so far. When visitors ask for an address that has no page, it is listed here.'}
          </p>
          <ul>
            {shown.map((missing) => (
              <MissingRow key={missing.path} {...{ missing, timeZone, pagesId, onDone }} />
            ))}
          </ul>
          <datalist id={pagesId}>
            {pages.map((path) => (
              <option key={path} value={path} />
            ))}
          </datalist>
          {shown.length < addresses.length && (
            <div className="ct-row">
              <Button buttonStyle="secondary" margin={false} onClick={() => setShowsAll(true)}>
                Show {addresses.length - shown.length} more
              </Button>
            </div>
          )}
        </Loaded>
      </section>
    </Gutter>
  )
}
