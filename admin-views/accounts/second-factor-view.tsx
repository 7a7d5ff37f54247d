import { Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { isSecondFactorRequired } from '@/features/platform/users/first-steps'
import { ownAccount } from '@/features/platform/users/store'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import { Panel } from '../panels/panel'
import { staffView } from '../panels/staff-view'
import { OnOrOff } from './notices'
import { SecondFactorChanges, SetUpSecondFactor } from './second-factor-forms'

type Props = { req: PayloadRequest; required: boolean }

const clearPath = (id: string) => `/api/users/${id}/clear-second-factor`

async function Own({ req, required }: Props) {
  const { id, secondFactor } = await ownAccount(req)
  if (!secondFactor?.key) return <SetUpSecondFactor next="/admin/second-factor" />
  return (
    <>
      <p>
        <OnOrOff on /> You have {count(secondFactor.recoveryCodes?.length ?? 0, 'recovery code')}{' '}
        left. To move to a new phone, turn it off and set it up again.
      </p>
      <SecondFactorChanges
        changes={[
          {
            label: 'Make new recovery codes',
            effect: 'Your present recovery codes stop working.',
            path: '/api/users/second-factor/recovery-codes',
          },
          {
            label: 'Turn it off',
            effect: required
              ? 'A second factor is required here, so you must then set up a new one.'
              : 'Your password alone will then sign you in.',
            path: clearPath(id),
          },
        ]}
      />
    </>
  )
}

async function Colleagues({ req, required }: Props) {
  const { docs } = await req.payload.find({
    collection: 'users',
    where: { id: { not_equals: req.user?.id } },
    sort: 'email',
    pagination: false,
  })
  return (
    <Panel title="Colleagues">
      <p>
        A second factor is {required ? 'required of everyone' : 'not required'}.{' '}
        <Link href="/admin/globals/sign-in-settings" prefetch={false}>
          Change this
        </Link>
      </p>
      {docs.map(({ id, email, hasSecondFactor }) => (
        <div key={id} className="ct-row ct-colleague" role="group" aria-label={email}>
          <OnOrOff on={hasSecondFactor} />
          <span>{email}</span>
          {hasSecondFactor && (
            <SecondFactorChanges
              changes={[
                {
                  label: 'Clear it',
                  effect: `For a lost phone. ${email} is signed out everywhere, and their password alone then signs them in.`,
                  path: clearPath(id),
                },
              ]}
            />
          )}
        </div>
      ))}
    </Panel>
  )
}

export const SecondFactorView = staffView({
  title: 'Second factor',
  intro:
    'With a second factor, signing in also takes a code from an app on your phone, so a stolen password is not enough.',
  allow: 'editor',
  render: async (req) => {
    const props = { req, required: await isSecondFactorRequired(req) }
    return (
      <div className="ct-view ct-narrow">
        <Panel title="Your account">
          <Own {...props} />
        </Panel>
        {hasRole(req.user, 'owner') && <Colleagues {...props} />}
      </div>
    )
  },
})
