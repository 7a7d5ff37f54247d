const element = (type: string, children: object[], rest = {}) => ({
  ...{ type, children, version: 1, direction: 'ltr', format: '', indent: 0 },
  ...rest,
})

export const words = (text: string) => ({ type: 'text', text, version: 1, format: 0 })
export const paragraph = (...children: object[]) => element('paragraph', children)

export const linkTo = (url: string, text: string) =>
  element('link', [words(text)], { fields: { linkType: 'custom', url } })

export const block = (blockType: string, fields: object) => ({
  ...{ type: 'block', version: 2, format: '' },
  fields: { blockType, ...fields },
})

export const richText = (...children: object[]) => ({ root: element('root', children) })

export const heading = (text: string) => element('heading', [words(text)], { tag: 'h3' })

export const linkToRecord = (doc: { relationTo: string; value: string }, text: string) =>
  element('link', [words(text)], { fields: { linkType: 'internal', doc } })
