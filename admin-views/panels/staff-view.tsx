import { DefaultTemplate } from '@payloadcms/next/templates'
import { Gutter, SetStepNav } from '@payloadcms/ui'
import { notFound, redirect } from 'next/navigation'
import type { AdminViewServerProps, PayloadRequest } from 'payload'
import type { ReactNode } from 'react'
import { hasRole, type Role } from '@/lib/cms/access'

type View = {
  title: string
  /** Without it, `render` gives the heading too. */
  intro?: string
  allow: Role
  /** Links to its sister views, above the heading. */
  tabs?: ReactNode
  render: (
    req: PayloadRequest,
    segments: string[],
    query: Record<string, unknown>,
  ) => ReactNode | Promise<ReactNode>
}

/**
 * Payload serves a custom view to anyone, so all of ours use this wrapper, which checks the role
 * first.
 */
export const staffView = ({ title, intro, allow, tabs, render }: View) =>
  async function StaffView({ initPageResult, params, searchParams }: AdminViewServerProps) {
    const { req, permissions, visibleEntities } = initPageResult
    if (!req.user || req.user.mustFirst) {
      const { login, unauthorized } = req.payload.config.admin.routes
      const query = req.searchParams.toString()
      const back = encodeURIComponent(req.pathname + (query && `?${query}`))
      redirect(`/admin${req.user ? unauthorized : login}?redirect=${back}`)
    }
    if (!hasRole(req.user, allow)) notFound()
    return (
      <DefaultTemplate
        {...{ params, searchParams, permissions, visibleEntities, req }}
        i18n={req.i18n}
        payload={req.payload}
        user={req.user}
      >
        <SetStepNav nav={[{ label: title }]} />
        <Gutter className="ct-view">
          {tabs}
          {intro && <h1>{title}</h1>}
          {intro && <p className="ct-muted">{intro}</p>}
          {await render(req, [params?.segments ?? []].flat(), searchParams ?? {})}
        </Gutter>
      </DefaultTemplate>
    )
  }
