export const MAX_PHOTO_BYTES = 60 * 1024 * 1024
export const MAX_PHOTO_PIXELS = 120_000_000

export const TOO_HEAVY =
  'This photo is larger than 60 MB. Export it as a JPEG of about 4,000 pixels on the long side, and upload that.'

/** A file's name changes with its content, so a browser may keep it for good. */
export const CACHE_FOREVER = 'public, max-age=31536000, immutable'
