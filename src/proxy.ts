import { NextResponse, type NextRequest } from 'next/server'
import { pageHeaders } from '@/features/site/shell/security-headers'

export const proxy = ({ nextUrl }: NextRequest) =>
  NextResponse.next({ headers: pageHeaders(nextUrl.pathname) })

// Next caps the body of whatever passes through here at 10 MB, so uploads must not.
export const config = { matcher: '/((?!api/|paypal/|media/|_next/).*)' }
