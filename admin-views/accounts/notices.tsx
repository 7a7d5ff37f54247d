import { Banner, Link } from '@payloadcms/ui'
import type { CheckboxFieldServerProps, PayloadRequest } from 'payload'
import { findAccount } from '@/features/platform/users/store'
import { isPublicSite } from '@/lib/base/origins'
import { env } from '@/lib/env'
import { Badge } from '../panels/panel'

export const OnOrOff = ({ on }: { on?: boolean | null }) => (
  <Badge tone={on ? 'good' : 'plain'}>{on ? 'On' : 'Off'}</Badge>
)

const ViewLink = ({ label }: { label: string }) => (
  <Link href="/admin/second-factor" prefetch={false}>
    {label}
  </Link>
)

export const SecondFactorLink = () => (
  <p>
    <ViewLink label="Set up your own, and see who has one" />
  </p>
)

/** On the admin's home page, for every role. */
export const SecondFactorNotice = ({ user }: Pick<PayloadRequest, 'user'>) =>
  isPublicSite(env().SITE_URL) && !user?.hasSecondFactor ? (
    <Banner>
      Anyone who learns your password can sign in as you.{' '}
      <ViewLink label="Set up a second factor" />: it takes two minutes.
    </Banner>
  ) : null

export async function SecondFactorStatus({ id, req }: CheckboxFieldServerProps) {
  const account = id && (await findAccount(req, { id: { equals: id } }))
  if (!account) return null
  const on = Boolean(account.secondFactor?.key)
  const isOwn = id === req.user?.id
  return (
    <p className="ct-row field-type">
      Second factor <OnOrOff on={on} />
      {(on || isOwn) && <ViewLink label={on ? 'Manage it' : 'Set it up'} />}
    </p>
  )
}
