export const MAX_PHOTO_BYTES = 60 * 1024 * 1024
/** The largest request: a photo and the other fields of its form. */
export const MAX_UPLOAD_BYTES = MAX_PHOTO_BYTES + 1024 * 1024
export const MAX_PHOTO_PIXELS = 120_000_000
/** The longer side of the master copy, in pixels. */
export const LONG_SIDE = 3840

export const PHOTO_TOO_LARGE =
  'This photo is larger than 60 MB. Export it as a JPEG of about 4,000 pixels on the long side, and upload that.'
