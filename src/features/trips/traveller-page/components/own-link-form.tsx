'use client'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { api, reasonFor } from '@/lib/base/api-client'
import { copyText } from '@/ui/copy-text'
import { Field } from '@/ui/field'
import { toast } from '@/ui/toast'
import { apiPath, type Door } from './door'
import { useRequest } from './use-request'

type Props = { door: Door; travellerId: string; hasLink: boolean }

/** Sends, copies or revokes one traveller's own link. */
export function OwnLinkForm({ door, travellerId, hasLink }: Props) {
  const { refresh } = useRouter()
  const [link, setLink] = useState<string>()
  const post = <T,>(verb: string, values = {}) =>
    api<T>(apiPath(door, `${verb}-traveller-link`), { ...values, travellerId })
  const { busy, errors, problem, formProps } = useRequest(
    (values) => post('send', values).then(() => setLink(undefined)),
    'The link is on its way',
  )

  // Not every browser lets a page write to the clipboard, so the link is also shown.
  async function copy() {
    const link = post<{ link: string }>('copy').then((answer) => answer.link)
    const isCopied = copyText(link)
    setLink(await link)
    return (await isCopied) ? 'The link is copied' : 'Select the link and copy it'
  }

  async function revoke() {
    await post('revoke')
    setLink(undefined)
    return 'Their link has stopped working'
  }

  const run = (work: () => Promise<string>) => () =>
    void work()
      .then(
        (title) => toast({ title }),
        (error: unknown) =>
          toast({
            title: 'Error',
            description: reasonFor(error) ?? 'That did not go through. Please try again.',
            destructive: true,
          }),
      )
      .then(refresh)

  return (
    <form className="form" {...formProps}>
      <Field
        label="Their email"
        name="email"
        type="email"
        autoComplete="off"
        required
        hint={hasLink ? 'They have a link. Sending one to a second address revokes it.' : undefined}
        error={errors.email}
      />
      {problem && <p className="error">{problem}</p>}
      <div className="actions">
        <button className="button" aria-disabled={busy}>
          {busy ? 'Sending...' : 'Send their link'}
        </button>
        <button type="button" className="text-button" onClick={run(copy)}>
          Copy it
        </button>
        {hasLink && (
          <button type="button" className="text-button" onClick={run(revoke)}>
            Revoke it
          </button>
        )}
      </div>
      {link && (
        <Field label="Their link" value={link} readOnly onFocus={({ target }) => target.select()} />
      )}
    </form>
  )
}
