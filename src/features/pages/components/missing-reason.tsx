'use client'
import { usePathname } from 'next/navigation'

export const MissingReason = () =>
  usePathname().startsWith('/legal/')
    ? "The legal document you're looking for doesn't exist."
    : 'There is nothing at this address. It may have been mistyped, or the page taken down.'
