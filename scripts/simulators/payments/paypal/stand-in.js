// A stand-in for PayPal's v6 script. The block keeps its variables out of the page's global scope.
{
  const base = new URL('.', document.currentScript.src)
  const FRAME =
    'width:min(420px,100% - 24px);margin:auto;padding:20px;border:1px dashed;' +
    'background:#fff;color:#000;font:14px/1.4 monospace'

  const post = async (path, fields) => {
    const init = { method: 'POST', body: new URLSearchParams(fields) }
    const response = await fetch(new URL(path, base), init)
    const body = await response.json()
    if (!response.ok) throw new Error(body.message ?? body.name)
    return body
  }

  const askBuyer = (dialog, { value, currency_code }) =>
    new Promise((resolve) => {
      dialog.style.cssText = FRAME
      dialog.setAttribute('aria-label', 'PayPal simulator')
      dialog.innerHTML = `<form method="dialog" style="display:grid;gap:12px">
        <strong>PayPal simulator. This is not PayPal, and no real money moves.</strong>
        <output></output>
        <button class="button" value="succeed">Approve</button>
        <button class="button" value="decline">Decline</button>
        <button class="button" value="">Cancel</button>
      </form>`
      dialog.querySelector('output').textContent = `Amount: ${value} ${currency_code}`
      dialog.addEventListener('close', () => {
        dialog.remove()
        resolve(dialog.returnValue)
      })
      document.body.append(dialog)
      dialog.showModal()
    })

  const createSession = (client, { onApprove, onCancel, onError }) => {
    let dialog
    const close = () => dialog?.close('')

    const start = async (_, orderPromise) => {
      try {
        const { orderId } = await orderPromise
        if (!orderId) throw new Error('createOrder must resolve to { orderId }.')
        const amount = await post('order', { client, order: orderId })
        const outcome = await askBuyer((dialog = document.createElement('dialog')), amount)
        if (!outcome) return onCancel?.({ orderId })
        // As at PayPal, the site learns of a decline only when it captures the order.
        await post('approve', { client, order: orderId, outcome })
        await onApprove({ orderId, fundingSource: 'paypal' })
      } catch (error) {
        onError?.(error)
        throw error
      }
    }
    return { start, cancel: close, destroy: close }
  }

  class PayPalButton extends HTMLElement {
    static observedAttributes = ['disabled']

    #button = Object.assign(document.createElement('button'), {
      type: 'button',
      className: 'button',
      textContent: 'Pay with simulated PayPal',
    })

    connectedCallback() {
      this.append(this.#button)
    }

    attributeChangedCallback() {
      this.#button.disabled = this.hasAttribute('disabled')
    }
  }

  if (!customElements.get('paypal-button')) customElements.define('paypal-button', PayPalButton)

  window.paypal = {
    // PayPal's loader reuses an existing global if its version starts with 6.
    version: '6-simulated',
    async createInstance({ clientId, clientToken }) {
      const { client } = await post('load', { client: clientId ?? clientToken })
      return { createPayPalOneTimePaymentSession: (options) => createSession(client, options) }
    },
  }
}
