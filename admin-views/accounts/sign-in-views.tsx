import { MinimalTemplate } from '@payloadcms/next/templates'
import { Link } from '@payloadcms/ui'
import { redirect } from 'next/navigation'
import type { AdminViewServerProps as Props } from 'payload'
import { getSafeRedirect } from 'payload/shared'
import { accountOfLink } from '@/features/platform/users/password-link'
import { Logo } from '../brand/logo'
import { SetUpSecondFactor } from './second-factor-forms'
import { ChangePasswordForm, ForgotForm, LoginForm, ResetForm } from './sign-in-forms'

const nextOf = ({ searchParams }: Props) =>
  getSafeRedirect({ redirectTo: searchParams?.redirect ?? '', fallbackTo: '/admin' })

export function LoginView(props: Props) {
  if (props.initPageResult.req.user) redirect(nextOf(props))
  return (
    <>
      <div className="login__brand">
        <Logo {...props} />
      </div>
      <LoginForm next={nextOf(props)} />
    </>
  )
}

export const ForgotView = () => (
  <div className="ct-view">
    <h1>Forgot password</h1>
    <ForgotForm />
  </div>
)

export async function ResetView({ initPageResult: { req }, params }: Props) {
  const token = params?.segments?.[1] ?? ''
  const account = await accountOfLink(req, token)
  return (
    <MinimalTemplate>
      <div className="ct-view">
        <h1>Choose a new password</h1>
        {account ? (
          <>
            <p className="ct-muted">For {account.email}. It signs you out everywhere else.</p>
            <ResetForm token={token} />
          </>
        ) : (
          <p>
            This link has been used, has expired, or was replaced by a newer one.{' '}
            <Link href="/admin/forgot" prefetch={false}>
              Ask for a new link
            </Link>
          </p>
        )}
      </div>
    </MinimalTemplate>
  )
}

/** The step that a user must complete before getting access: a new password or a second factor. */
export function FirstStepView(props: Props) {
  const { user } = props.initPageResult.req
  if (!user?.mustFirst) redirect('/admin')
  return (
    <div className="ct-view">
      {user.mustFirst === 'change-password' ? (
        <>
          <h1>Choose your own password</h1>
          <p className="ct-muted">
            The password that you signed in with was printed in a log, where others may read it.
          </p>
          <ChangePasswordForm id={user.id} next={nextOf(props)} />
        </>
      ) : (
        <>
          <h1>Set up a second factor</h1>
          <p className="ct-muted">
            The owner requires a code from an authenticator app at each sign-in.
          </p>
          <SetUpSecondFactor next={nextOf(props)} />
        </>
      )}
      <Link href="/admin/logout" prefetch={false}>
        Log out
      </Link>
    </div>
  )
}
