import { requestBytes } from '@/features/platform/files/limits'

export const MAX_LOGO_BYTES = 5 * 1024 * 1024
export const MAX_LOGO_PIXELS = 25_000_000
export const LOGO_TOO_LARGE = 'The logo is larger than 5 MB.'

export const MAX_LOGO_REQUEST_BYTES = requestBytes(MAX_LOGO_BYTES)

export const LOGO_TYPES = ['image/svg+xml', 'image/png', 'image/webp', 'image/jpeg']
export const LOGO_HINT = 'An SVG, PNG, WebP or JPEG of up to 5 MB.'
