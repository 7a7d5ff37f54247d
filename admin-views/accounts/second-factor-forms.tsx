'use client'
import { Button, toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import type { StartedSetUp } from '@/features/platform/users/second-factor'
import { api, saveFile } from '@/lib/base/api-client'
import { AccountForm, CODE, CURRENT_PASSWORD } from './account-form'

type Codes = { recoveryCodes: string[] }

function RecoveryCodes({ recoveryCodes, next }: Codes & { next: string }) {
  const save = () =>
    saveFile(new Blob([recoveryCodes.join('\n')]), `recovery-codes-${location.hostname}.txt`)
  return (
    <div className="ct-stack">
      <h3>Keep these recovery codes</h3>
      <p>
        Each signs you in once if you lose your phone. Keep them somewhere else, such as on paper:
        they are not shown again.
      </p>
      <ul className="ct-box ct-codes" aria-label="Recovery codes" translate="no">
        {recoveryCodes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="ct-row">
        <Button size="large" margin={false} onClick={() => location.assign(next)}>
          I have kept them
        </Button>
        <Button size="large" buttonStyle="secondary" margin={false} onClick={save}>
          Download
        </Button>
      </div>
    </div>
  )
}

export function SetUpSecondFactor({ next }: { next: string }) {
  const [started, setStarted] = useState<StartedSetUp>()
  const [codes, setCodes] = useState<Codes>()
  if (codes) return <RecoveryCodes {...codes} next={next} />
  if (!started) {
    return (
      <AccountForm
        label="Start the set-up"
        entries={[CURRENT_PASSWORD]}
        send={(values) =>
          api<StartedSetUp>('/api/users/second-factor/start', values).then(setStarted)
        }
      />
    )
  }
  const { setUp, key, uri, qrCode } = started
  return (
    <div className="ct-stack">
      <p>Scan this with an authenticator app, or with your password manager.</p>
      <img className="ct-qr-code" src={qrCode} alt="QR code of your key" />
      <p>
        On this device, <a href={uri}>open it in the app</a> or type in the key:
      </p>
      <code className="ct-codes" translate="no">
        {key.replace(/.{4}(?!$)/g, '$& ')}
      </code>
      <AccountForm
        label="Turn it on"
        entries={[
          { ...CODE, inputMode: 'numeric', hint: 'The six digits that the app now shows.' },
        ]}
        send={({ code }) =>
          api<Codes>('/api/users/second-factor/finish', { setUp, code }).then(setCodes)
        }
      />
    </div>
  )
}

type Change = { label: string; effect: string; path: string }

/** Buttons that each ask for the caller's password. One is open at a time. */
export function SecondFactorChanges({ changes }: { changes: Change[] }) {
  const [open, setOpen] = useState<Change>()
  const [codes, setCodes] = useState<Codes>()
  const router = useRouter()
  if (codes) return <RecoveryCodes {...codes} next="/admin/second-factor" />
  if (!open) {
    return (
      <div className="ct-row">
        {changes.map((change) => (
          <Button
            key={change.path}
            buttonStyle="secondary"
            margin={false}
            onClick={() => setOpen(change)}
          >
            {change.label}
          </Button>
        ))}
      </div>
    )
  }

  function finish(answer: Codes | { message: string }) {
    if ('recoveryCodes' in answer) return setCodes(answer)
    toast.success(answer.message)
    setOpen(undefined)
    router.refresh()
  }

  return (
    <div className="ct-stack ct-box">
      <p>{open.effect}</p>
      <AccountForm
        label={open.label}
        entries={[{ ...CURRENT_PASSWORD, autoFocus: true }]}
        send={(values) => api<Codes | { message: string }>(open.path, values).then(finish)}
      >
        <Button
          size="large"
          buttonStyle="secondary"
          margin={false}
          onClick={() => setOpen(undefined)}
        >
          Go back
        </Button>
      </AccountForm>
    </div>
  )
}
