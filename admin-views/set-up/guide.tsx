import { Link } from '@payloadcms/ui'
import { createLocalReq, type PayloadRequest } from 'payload'
import type { ReactNode } from 'react'
import { isPutAway, isTrading } from '@/features/office/set-up/on-home'
import { setUpSteps, type SetUp } from '@/features/office/set-up/steps'
import { SAMPLES_VIEW } from '@/features/office/system-test/content-checklist'
import { hasRole } from '@/lib/cms/access'
import { ActionButton } from '../panels/action-button'
import { LinkButton } from '../panels/link-button'
import { Badge } from '../panels/panel'
import { TaskLinks } from '../system-test/task-links'

const PATH = '/api/set-up-guide'

const stepsLeft = ({ steps }: SetUp) => steps.filter(({ tasks }) => tasks.length).length

const Steps = ({ steps, hasSamples, children }: SetUp & { children: ReactNode }) => (
  <>
    <ol className="ct-steps">
      {steps.map(({ label, note, tasks }, index) => (
        <li key={label}>
          <div className="ct-row">
            <b>
              {index + 1}. {label}
            </b>
            {!tasks.length && <Badge tone="good">Done</Badge>}
          </div>
          <span className="ct-muted">{note}</span>
          <TaskLinks tasks={tasks} />
        </li>
      ))}
    </ol>
    <div className="ct-row">
      {hasSamples && <LinkButton href={SAMPLES_VIEW} label="Remove the samples…" />}
      {children}
      <span className="ct-muted">
        Before you open, go through the{' '}
        <Link href="/admin/launch-checklist" prefetch={false}>
          launch checklist
        </Link>
        .
      </span>
    </div>
  </>
)

/** On an owner's Today, until the site is set up or the guide is put away. */
export async function GuideOnHome({ payload, user }: Pick<PayloadRequest, 'payload' | 'user'>) {
  if (!hasRole(user, 'owner') || (await isPutAway(payload)) || (await isTrading(payload)))
    return null
  const setUp = await setUpSteps(await createLocalReq({}, payload))
  const { length } = setUp.steps
  if (!stepsLeft(setUp)) return null
  return (
    <section className="ct-panel ct-guide" aria-label="Set-up guide">
      <h2>
        Make this site yours{' '}
        <span className="ct-muted">
          {length - stepsLeft(setUp)} of {length} done
        </span>
      </h2>
      <Steps {...setUp}>
        <ActionButton label="Put this away" path={PATH} body={{ putAway: true }} />
      </Steps>
    </section>
  )
}

export async function guideInFull(req: PayloadRequest) {
  const { payload } = req
  const setUp = await setUpSteps(req)
  const canReturn =
    stepsLeft(setUp) > 0 && (await isPutAway(payload)) && !(await isTrading(payload))
  return (
    <Steps {...setUp}>
      {canReturn && <ActionButton label="Show on Today" path={PATH} body={{ putAway: false }} />}
    </Steps>
  )
}
