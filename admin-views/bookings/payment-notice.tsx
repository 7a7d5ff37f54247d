import { Banner } from '@payloadcms/ui'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { providerNotes } from '@/features/sales/payments/provider-notes'
import { trialNotice } from '@/lib/base/trial-notice'
import { paymentProvider } from '@/providers/payments'

export function PaymentNotice() {
  const notice = trialNotice(siteMode())
  return notice ? (
    <Banner type="info">{notice}. Bookings made now are left out once the site is live.</Banner>
  ) : null
}

export const ProviderStates = () => (
  <div className="ct-stack">
    <table className="ct-table">
      <tbody>
        {providerNotes.map(({ name, label, settings }) => {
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
