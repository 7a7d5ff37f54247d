// A stand-in for Stripe.js. The block keeps its variables out of the page's global scope.
{
  const base = new URL('.', document.currentScript.src)
  const CARDS = { 4242424242424242: 'succeed', 4000000000000002: 'decline' }
  const WALLETS = { applePay: 'Apple Pay', googlePay: 'Google Pay' }
  const FRAME = 'display:grid;gap:12px;padding:14px;border:1px dashed;font:14px/1.4 monospace'
  let fieldCount = 0

  const post = async (path, fields) => {
    try {
      const init = { method: 'POST', body: new URLSearchParams(fields) }
      return await (await fetch(new URL(path, base), init)).json()
    } catch {
      return { error: { type: 'api_connection_error', message: 'The simulator did not answer.' } }
    }
  }

  const field = (name, label, placeholder) => {
    const id = `simulated-card-${++fieldCount}`
    return `<div class="field"><label for="${id}">${label}</label>
      <input id="${id}" data-field="${name}" placeholder="${placeholder}" inputmode="numeric"
        autocomplete="off"></div>`
  }

  const isFuture = (expiry) => {
    const [, month, year] = /^(0?[1-9]|1[0-2])\/?(?:20)?(\d\d)$/.exec(expiry) ?? []
    return new Date(2000 + Number(year), Number(month)) > new Date()
  }

  const cardForm = (box) => {
    box.innerHTML = `<strong>Card simulator. Do not type a real card.</strong>
      <span>4242 4242 4242 4242 pays.<br>4000 0000 0000 0002 is declined.<br>
        Any future date and any three digits will do.</span>
      ${field('number', 'Card number', '')}
      <div style="display:grid;grid-template-columns:1fr 1fr;gap:12px">
        ${field('expiry', 'Expiry date', 'MM / YY')}${field('cvc', 'CVC', '')}
      </div>
      <p class="error" role="alert" hidden></p>`
    const input = (name) => box.querySelector(`[data-field=${name}]`)
    const value = (name) => input(name).value.replace(/\s/g, '')

    // Only the outcome is sent, never the card number, in case someone types a real one.
    const read = () => {
      const outcome = CARDS[value('number').replace(/\D/g, '')]
      const [name, message] =
        (!outcome && ['number', 'Use one of the two test numbers.']) ||
        (!isFuture(value('expiry')) && ['expiry', 'Enter a future date as MM / YY.']) ||
        (!/^\d{3,4}$/.test(value('cvc')) && ['cvc', 'Enter three digits as the CVC.']) ||
        []
      Object.assign(box.querySelector('.error'), { textContent: message ?? '', hidden: !message })
      if (!message) return { outcome }
      input(name).focus()
      return { error: { type: 'validation_error', message } }
    }
    return { read, ready: {} }
  }

  const walletButtons = (box, options, emit) => {
    const offered = Object.keys(WALLETS).filter(
      (name) => options.paymentMethods?.[name] !== 'never' && !window.simulateNoWallets,
    )
    let outcome
    // The wallet's payment sheet closes only once: on the payment's result, or on `paymentFailed`.
    const closeSheet = () => delete box.dataset.sheet
    const paymentFailed = () => {
      if (!box.dataset.sheet) throw new Error('Unexpected call to paymentFailed().')
      closeSheet()
    }
    const button = (label, result) => {
      const element = document.createElement('button')
      Object.assign(element, { type: 'button', className: 'button', textContent: label })
      element.addEventListener('click', () => {
        outcome = result
        box.dataset.sheet = 'open'
        emit('confirm', { paymentFailed })
      })
      return element
    }
    box.innerHTML = '<strong>Wallet simulator. No wallet is opened.</strong>'
    for (const { name, amount } of options.lineItems ?? []) {
      const textContent = `${name}: €${(amount / 100).toFixed(2)}`
      box.append(Object.assign(document.createElement('span'), { textContent }))
    }
    for (const name of offered) {
      box.append(
        button(`Pay with simulated ${WALLETS[name]}`, 'succeed'),
        button(`Simulate a declined ${WALLETS[name]} payment`, 'decline'),
      )
    }
    if (offered.length === 0) box.style.display = 'none'
    const available = Object.fromEntries(offered.map((name) => [name, true]))
    return {
      read: () => ({ outcome, closeSheet }),
      ready: { availablePaymentMethods: offered.length > 0 ? available : undefined },
    }
  }

  const createElement = (credentials, type, options = {}) => {
    const draw = { payment: cardForm, expressCheckout: walletButtons }[type]
    if (!draw) throw new Error(`The simulator has no ${type} element.`)
    const listeners = new Set()
    const emit = (name, event) => {
      for (const entry of listeners) {
        if (entry.name === name) entry.listener({ elementType: type, ...event })
      }
    }
    const box = document.createElement('div')
    box.style.cssText = FRAME
    const { read, ready } = draw(box, options, emit)
    let destroyed = false

    return {
      read,
      isMounted: () => box.isConnected,
      on: (name, listener) => listeners.add({ name, listener }),
      off(name, listener) {
        for (const entry of listeners) {
          if (entry.name === name && entry.listener === listener) listeners.delete(entry)
        }
      },
      async mount(parent) {
        const { error } = await post('load', credentials)
        if (destroyed) return
        if (error) return emit('loaderror', { error })
        parent.append(box)
        emit('ready', ready)
      },
      update() {},
      destroy() {
        destroyed = true
        box.remove()
      },
    }
  }

  const createElements = (key, options) => {
    if ('paymentMethodTypes' in options) throw new Error('Use allowedPaymentMethodTypes.')
    if (!options.clientSecret) throw new Error('The simulator needs a clientSecret.')
    const credentials = { key, client_secret: options.clientSecret }
    let element
    const read = () => {
      if (!element?.isMounted()) throw new Error('No element is mounted.')
      return element.read()
    }
    return {
      credentials,
      read,
      create: (type, settings) => (element = createElement(credentials, type, settings)),
      submit: async () => ({ error: read().error }),
      update() {},
    }
  }

  const confirmPayment = async ({ elements, confirmParams }) => {
    // This throws on a relative URL, which Stripe also refuses.
    const target = new URL(confirmParams.return_url)
    const { outcome, error, closeSheet } = elements.read()
    closeSheet?.()
    const answer = error ? { error } : await post('confirm', { ...elements.credentials, outcome })
    if (answer.error) return answer
    target.searchParams.set('payment_intent', answer.id)
    target.searchParams.set('payment_intent_client_secret', elements.credentials.client_secret)
    target.searchParams.set('redirect_status', 'succeeded')
    location.assign(target)
    return new Promise(() => {})
  }

  const unsupported = () => {
    throw new Error('The simulator does not do this.')
  }

  window.Stripe = (key) => ({
    elements: (options) => createElements(key, options),
    confirmPayment,
    // Stripe's React library recognises a Stripe object by these three methods.
    createToken: unsupported,
    createPaymentMethod: unsupported,
    confirmCardPayment: unsupported,
  })
  window.Stripe.version = 'endive'
}
