import type { AdminViewConfig } from 'payload'

const view = (name: string) => ({ Component: `/admin-views/accounts/sign-in-views#${name}` })

export const signInRoutes = {
  // Where Payload sends a user who is signed in but has no access yet.
  unauthorized: '/secure-account',
  // Payload's screen cannot be replaced and cannot ask for a code, so it is moved out of the way.
  reset: '/unused-reset',
} as const

/** These replace Payload's screens. Anyone may open them. */
export const signInViews: Record<string, AdminViewConfig> = {
  login: view('LoginView'),
  forgot: view('ForgotView'),
  unauthorized: { ...view('FirstStepView'), meta: { title: 'Secure your account' } },
  newPassword: { ...view('ResetView'), path: '/reset', meta: { title: 'Choose a new password' } },
}
