'use client'

import {
  INSTANCE_LOADING_STATE,
  PayPalProvider,
  usePayPal,
  usePayPalOneTimePaymentSession,
} from '@paypal/react-paypal-js/sdk-v6'
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react'
import { loadStandIn } from '../payments/load-stand-in'
import { Loading, ScriptGate } from '../payments/script-gate'
import type { PaymentProvider, ProviderMode } from '../payments/types'

const FAILED = 'The PayPal payment could not be completed. Please try again.'

type Steps = {
  /** If either of these two throws, its message goes to `onFailed`. */
  createOrder: () => Promise<string>
  onApprove: (orderId: string) => Promise<void>
  onFailed: (message: string) => void
}

// This rebuilds the library's own button from the same element and hook, because that button does
// not handle a failed start.
function PayPalButton({ createOrder, onApprove, onFailed, fail }: Steps & { fail: () => void }) {
  const { loadingStatus } = usePayPal()
  const [capturing, setCapturing] = useState(false)
  // One failure can be reported three times: by our own callback, by `onError` and by
  // `handleClick`. Only the first is shown.
  const reported = useRef(false)
  const started = useRef(false)

  function report(message: string) {
    if (!reported.current) onFailed(message)
    reported.current = true
  }

  const reportOwn = (error: unknown) => report((error instanceof Error && error.message) || FAILED)

  const { error, handleClick } = usePayPalOneTimePaymentSession({
    presentationMode: 'auto',
    async createOrder() {
      try {
        return { orderId: await createOrder() }
      } catch (error) {
        reportOwn(error)
        throw error
      }
    },
    async onApprove({ orderId }) {
      setCapturing(true)
      await onApprove(orderId).catch(reportOwn)
      setCapturing(false)
    },
    onError: () => report(FAILED),
    onComplete: () => (started.current = false),
  })

  const broken = loadingStatus === INSTANCE_LOADING_STATE.REJECTED || error !== null
  const giveUp = useEffectEvent(fail)
  useEffect(() => {
    if (broken) giveUp()
  }, [broken])

  async function start() {
    if (started.current) return
    started.current = true
    reported.current = false
    try {
      await handleClick()
    } catch {
      report(FAILED)
    }
    started.current = false
  }

  if (loadingStatus !== INSTANCE_LOADING_STATE.RESOLVED) return <Loading />
  if (capturing) return <p role="status">Processing...</p>
  return <paypal-button type="pay" onClick={start} />
}

type Props = Steps & {
  browser: PaymentProvider['browser']
  mode: ProviderMode
  onUnavailable: () => void
  onRetry: () => void
}

export function PayPalPayment({ browser, mode, onUnavailable, onRetry, ...steps }: Props) {
  const { publicKey, scriptUrl } = browser
  const load = useCallback(() => loadStandIn(scriptUrl), [scriptUrl])

  return (
    <ScriptGate load={load} onUnavailable={onUnavailable} onRetry={onRetry}>
      {(_, fail) => (
        <PayPalProvider
          clientId={publicKey}
          environment={mode === 'live' ? 'production' : 'sandbox'}
          pageType="checkout"
        >
          <PayPalButton {...steps} fail={fail} />
        </PayPalProvider>
      )}
    </ScriptGate>
  )
}
