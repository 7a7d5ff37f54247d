export const MAX_TAG_LENGTH = 100
export const MAX_TAGS = 100

/** Tags are stored in lower case, so that "VIP" and "vip " are one tag. */
export const tidyTags = (tags: string[]) =>
  [...new Set(tags.map((tag) => tag.normalize().replace(/\s+/g, ' ').trim().toLowerCase()))].filter(
    Boolean,
  )
