'use client'

import { Button, toast } from '@payloadcms/ui'
import { useState } from 'react'
import { checkLabels, type CheckName, type Outcome } from '@/features/office/system-test/outcome'
import { api, reasonFor } from '@/lib/base/api-client'
import { Badge, Panel, type Tone } from '../panels/panel'

const names = Object.keys(checkLabels) as CheckName[]

const badges: Record<Outcome['state'], [Tone, string]> = {
  working: ['good', 'success'],
  simulated: ['warning', 'simulated'],
  'not-set-up': ['warning', 'not set up'],
  failing: ['bad', 'error'],
}

const unanswered = (error: unknown): Outcome => ({
  state: 'failing',
  summary: 'The check could not be run.',
  details: [reasonFor(error) || 'The server could not be reached.'],
  remedy: 'Sign in again, and check that the site and its database are running.',
})

function Result({ state, summary, details, remedy }: Outcome) {
  return (
    <>
      <span>
        {summary} {remedy}
      </span>
      {details.length > 0 && (
        <details open={state === 'failing'}>
          <summary>Details</summary>
          <ul className="ct-list">
            {details.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  )
}

export function Checks() {
  const [outcomes, setOutcomes] = useState<Partial<Record<CheckName, Outcome>>>()
  const isRunning = outcomes && names.some((name) => !outcomes[name])

  async function runAll() {
    const found: typeof outcomes = {}
    setOutcomes({})
    for (const name of names) {
      found[name] = await api<Outcome>(`/api/system-test/${name}`, {}).catch(unanswered)
      setOutcomes({ ...found })
    }
    const passed = Object.values(found).filter(({ state }) => state === 'working').length
    toast[passed === names.length ? 'success' : 'warning']('System Tests Complete', {
      description: `${passed}/${names.length} tests passed`,
    })
  }

  return (
    <Panel title="Checks">
      <div>
        <Button margin={false} disabled={isRunning} onClick={runAll}>
          {isRunning ? 'Running Tests...' : 'Run System Tests'}
        </Button>
      </div>
      <ul className="ct-records" aria-live="polite">
        {names.map((name) => {
          const outcome = outcomes?.[name]
          const [tone, label] = outcome ? badges[outcome.state] : [undefined, 'pending']
          return (
            <li key={name}>
              <div className="ct-row">
                <b>{checkLabels[name]}</b>
                <Badge tone={tone}>{label}</Badge>
              </div>
              {outcome && <Result {...outcome} />}
            </li>
          )
        })}
      </ul>
    </Panel>
  )
}
