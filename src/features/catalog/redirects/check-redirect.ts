import type { CollectionBeforeChangeHook, PayloadRequest } from 'payload'
import { invalidField } from '@/lib/base/errors'
import { idOf } from '@/lib/cms/relation'
import type { Redirect } from '@/payload-types'
import { removeRule } from './address-book'
import { tryRule } from './rules'
import { lockAddressBook, ruleOf } from './store'
import { readSource, readTarget, siteNamedIn } from './typed'

/** A draft is allowed, so that a move can be prepared. Its redirect starts when it is published. */
async function checkedPage(req: PayloadRequest, chosen: NonNullable<Redirect['page']>) {
  const { relationTo: collection, value } = chosen
  const id = idOf(value)
  const record = await req.payload.findByID({ collection, id, depth: 0, disableErrors: true, req })
  if (!record) throw invalidField('page', 'This page no longer exists. Choose another.')
  if ('unlisted' in record && record.unlisted)
    throw invalidField('page', 'This page is unlisted, and a redirect would give its address away.')
  return { relationTo: collection, value: id }
}

/** Tidies both addresses, and refuses a redirect that could not work. */
export const checkRedirect: CollectionBeforeChangeHook<Redirect> = async (hook) => {
  const { data, originalDoc, req } = hook
  const typed = { ...originalDoc, ...data }
  const source = readSource(typed.from ?? '')
  if ('problem' in source) throw invalidField('from', source.problem)
  if (Boolean(typed.to?.trim()) === Boolean(typed.page))
    throw invalidField(
      'to',
      `Type a new address or choose a page${typed.page ? ', not both' : ''}.`,
    )

  const book = await lockAddressBook(req)
  if (originalDoc?.key) removeRule(book, originalDoc.key)
  if (book.rules.has(source.key))
    throw invalidField('from', `There is already a redirect from ${source.from}. Edit that one.`)
  const target = typed.page
    ? { to: null, page: await checkedPage(req, typed.page) }
    : readTarget(typed.to ?? '', new Set([book.site, siteNamedIn(typed.from ?? '')]))
  if ('problem' in target) throw invalidField('to', target.problem)

  const redirect = { ...data, ...source, ...target }
  const refused = tryRule(book, ruleOf({ ...redirect, isTemporary: typed.isTemporary }))
  if (refused) throw invalidField(refused.field, refused.problem)
  return redirect
}
