const MB = 1024 * 1024

export const MAX_PRIVATE_FILE_BYTES = 10 * MB
export const FILE_TOO_LARGE = 'The file is larger than 10 MB.'

/** Adds what a multipart form adds to its file. */
export const requestBytes = (fileBytes: number) => fileBytes + 64 * 1024

export const MAX_FILE_REQUEST_BYTES = requestBytes(MAX_PRIVATE_FILE_BYTES)

/** Mail grows by a third on its way, and many servers refuse more than 20 MB. */
export const MAX_ATTACHED_BYTES = 12 * MB
export const MAX_ATTACHMENTS = 10

/** The types that we take, and the endings that their names may have. The first is the usual one. */
export const FILE_TYPES: Record<string, string[] | undefined> = {
  'application/pdf': ['pdf'],
  'image/jpeg': ['jpg', 'jpeg'],
  'image/png': ['png'],
  'image/webp': ['webp'],
  'image/heic': ['heic', 'heif'],
}

/** For a file input's `accept`. */
export const ACCEPTED_FILES = Object.keys(FILE_TYPES).join(',')
export const FILE_HINT = 'A PDF or a picture (JPEG, PNG, WebP or HEIC) of up to 10 MB.'

export type FileLimit = { bytes: number; tooLarge: string; types: typeof FILE_TYPES; hint: string }

export const FILE_LIMIT: FileLimit = {
  bytes: MAX_PRIVATE_FILE_BYTES,
  tooLarge: FILE_TOO_LARGE,
  types: FILE_TYPES,
  hint: FILE_HINT,
}

export const formatSize = (bytes: number) =>
  bytes < MB ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / MB).toFixed(1)} MB`
