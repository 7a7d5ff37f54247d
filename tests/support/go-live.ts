import { onTestFinished } from 'vitest'
import { env } from '@/lib/env'

/**
 * Makes the site live until the test ends: it has a public address and no payment provider, so it
 * takes only bank transfers. Returns a function that ends this sooner.
 */
export function goLive() {
  const before = { ...env() }
  const backToTrial = () => void Object.assign(env(), before)
  onTestFinished(backToTrial)
  Object.assign(env(), {
    SITE_URL: 'https://tours.example',
    STRIPE_SECRET_KEY: '',
    PAYPAL_CLIENT_ID: '',
  })
  return backToTrial
}
