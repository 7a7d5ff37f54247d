import { Banner } from '@payloadcms/ui'
import { trialNotice } from '@/lib/trial-notice'
import { paymentProvider } from '@/providers/payments'
import { siteMode } from '@/providers/payments/trade-mode'

export function PaymentNotice() {
  const notice = trialNotice(siteMode())
  return notice ? (
    <Banner type="info">{notice}. Bookings made now are left out once the site is live.</Banner>
  ) : null
}

const providers = [
  {
    name: 'stripe',
    label: 'Card, Apple Pay and Google Pay',
    settings: 'STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET',
  },
  {
    name: 'paypal',
    label: 'PayPal',
    settings: 'PAYPAL_CLIENT_ID, PAYPAL_CLIENT_SECRET, PAYPAL_WEBHOOK_ID and PAYPAL_ENVIRONMENT',
  },
] as const

export const ProviderStates = () => (
  <div className="ct-stack">
    <table className="ct-table">
      <tbody>
        {providers.map(({ name, label, settings }) => {
          const mode = paymentProvider(name)?.mode
          return (
            <tr key={name}>
              <th scope="row">{label}</th>
              <td>
                {mode ? (trialNotice(mode) ?? 'Live') : 'Switched off'}.
                {mode !== 'live' &&
                  ` To take real money, set ${settings} to the live values and restart the site.`}
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  </div>
)
