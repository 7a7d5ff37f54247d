'use client'
import { useDocumentDrawerContext } from '@payloadcms/ui'
import type { ReactNode } from 'react'

/** A form that is opened over another has Payload's own heading. */
export const OutsideDrawer = ({ children }: { children: ReactNode }) =>
  useDocumentDrawerContext().drawerSlug ? null : children
