'use client'

import { Button, Link, toast } from '@payloadcms/ui'
import type { Line, Preview, Section } from '@/features/office/samples/preview'
import { api } from '@/lib/base/api-client'
import { count } from '@/lib/base/words'
import { ActionButton, reportFailure } from '../panels/action-button'
import { Loaded, refreshApiData, useApiData } from '../panels/loaded'
import { Panel } from '../panels/panel'
import { useAction } from '../panels/use-action'
import { RemoveTrialRecords } from '../system-test/remove-trial-records'

const total = (sections: Section[]) => sections.flatMap(({ lines }) => lines).length

function Keep({ line: { key, path, title } }: { line: Line }) {
  const { busy, run } = useAction()
  const keep = async () =>
    toast.success((await api<{ message: string }>('/api/samples/keep', { key, path })).message)
  return (
    <Button
      buttonStyle="pill"
      size="small"
      margin={false}
      disabled={busy}
      aria-label={`Keep ${title}`}
      onClick={() => void run('It was not kept', keep)}
    >
      Keep
    </Button>
  )
}

const Sections = ({ sections, open }: { sections: Section[]; open?: boolean }) => (
  <div className="ct-samples">
    {sections.map(({ label, lines }) => (
      <details key={label} open={open && lines.length < 10}>
        <summary>
          {label} <span className="ct-muted">({lines.length})</span>
        </summary>
        <ul>
          {lines.map((line) => (
            <li key={line.href + line.path}>
              <div>
                <Link href={line.href} prefetch={false}>
                  {line.title}
                </Link>
                {line.detail && <div className="ct-muted">{line.detail}</div>}
              </div>
              {line.key && <Keep line={line} />}
            </li>
          ))}
        </ul>
      </details>
    ))}
  </div>
)

function Removal({ goes, cleared, stays, heldByTrials, trialRecords, revision }: Preview) {
  const what = `${count(total(goes), 'sample record')} and ${count(total(cleared), 'sample setting')}`
  return (
    <>
      {heldByTrials > 0 && (
        <Panel title="Trial records hold some samples">
          <p>
            {count(heldByTrials, 'more sample')} can go once you remove what was simulated, made
            with test keys, or added as demo data.
          </p>
          <RemoveTrialRecords records={trialRecords} />
        </Panel>
      )}
      <Panel title="What goes">
        {goes.length > 0 && <h3>Deleted, with their files</h3>}
        <Sections sections={goes} />
        {cleared.length > 0 && <h3>Emptied, or set to plain words</h3>}
        <Sections sections={cleared} />
        {goes.length + cleared.length ? (
          <div>
            <ActionButton
              primary
              label="Remove samples"
              path="/api/samples/remove"
              body={{ revision }}
              question={`This removes ${what} permanently. All that you have edited or added stays.`}
              onDone={() => void refreshApiData()}
              onFailure={(error) => {
                reportFailure(error)
                void refreshApiData()
              }}
            />
          </div>
        ) : (
          <p className="ct-muted">There is nothing to remove.</p>
        )}
      </Panel>
      {stays.length > 0 && (
        <Panel title="What stays, and why">
          <Sections sections={stays} open />
          <p className="ct-muted">
            Every word and setting that you have changed stays too. To take a tour that stays off
            the site, unpublish it.
          </p>
        </Panel>
      )}
    </>
  )
}

export function Samples() {
  const answer = useApiData<Preview>('/api/samples')
  return (
    <Loaded heading="Error" sources={[['Failed to load the samples', answer]]}>
      {answer.data && <Removal {...answer.data} />}
    </Loaded>
  )
}
