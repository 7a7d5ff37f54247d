import {
  BlockquoteFeature,
  BlocksFeature,
  BoldFeature,
  FixedToolbarFeature,
  HeadingFeature,
  ItalicFeature,
  lexicalEditor,
  OrderedListFeature,
  ParagraphFeature,
  UnorderedListFeature,
} from '@payloadcms/richtext-lexical'
import { hasText } from '@payloadcms/richtext-lexical/shared'
import type {
  ArrayField,
  Block,
  Field,
  RichTextField,
  TextareaField,
  TextField,
  UploadField,
} from 'payload'
import { invalidField } from '@/lib/base/errors'
import { richTextOf } from '@/lib/base/rich-text-of'
import { openNewRows } from '@/lib/cms/fields'
import { linkFeature, linkProblem, pasteFeature } from './links'

/** A rich text editor with only the formatting that the site's design can show. */
export function textEditor(blocks: Block[] = [], { inMail = false } = {}) {
  const editor = lexicalEditor({
    features: [
      ParagraphFeature(),
      HeadingFeature({ enabledHeadingSizes: ['h3'] }),
      BoldFeature(),
      ItalicFeature(),
      UnorderedListFeature(),
      OrderedListFeature(),
      BlockquoteFeature(),
      linkFeature({ inMail }),
      pasteFeature(),
      FixedToolbarFeature(),
      ...(blocks.length ? [BlocksFeature({ blocks })] : []),
    ],
  })
  const editorWithLinkCheck: typeof editor = async (args) => {
    const adapter = await editor(args)
    return {
      ...adapter,
      validate: (text, options) => linkProblem(text, { inMail }) ?? adapter.validate(text, options),
    }
  }
  return editorWithLinkCheck
}

/**
 * An emptied editor still holds an empty paragraph. It is stored as null, or the page would show
 * the section's heading with no text.
 */
export const optionalRichText = (name: string, description?: string): RichTextField => ({
  name,
  type: 'richText',
  admin: { description },
  hooks: {
    beforeChange: [
      ({ value, path, req }) => {
        if (!value || req.query?.autosave === 'true') return value
        if (!Array.isArray(value.root?.children)) {
          throw invalidField(path.join('.'), 'Rich text must be in Lexical’s JSON format.')
        }
        return hasText(value) ? value : null
      },
    ],
  },
})

/** Rich text that is also mailed. A program may send it as plain text. */
export function mailedText(name: string, label: string, description: string): RichTextField {
  const field = optionalRichText(name, description)
  return {
    ...field,
    label,
    editor: textEditor([], { inMail: true }),
    custom: { takesPlainText: true },
    hooks: {
      ...field.hooks,
      beforeValidate: [({ value }) => (typeof value === 'string' ? richTextOf(value) : value)],
    },
  }
}

export const pictureField = (name: string, label: string, description: string): UploadField => ({
  name,
  label,
  type: 'upload',
  relationTo: 'gallery-images',
  admin: { description },
})

/** An array field whose collapsed rows show the value of their first field. */
export const listField = (
  name: string,
  { noun, label, description }: { noun: string; label?: string; description?: string },
  fields: [TextField, ...Field[]],
): ArrayField => ({
  name,
  label,
  type: 'array',
  labels: { singular: noun, plural: `${noun}s` },
  fields,
  admin: {
    description,
    initCollapsed: true,
    components: {
      ...openNewRows(fields[0].name),
      RowLabel: {
        path: '/admin-views/fields/row-label#RowLabel',
        clientProps: { noun, titleField: fields[0].name },
      },
    },
  },
})

export const headingField = (defaultValue: string): TextField => ({
  name: 'heading',
  type: 'text',
  required: true,
  defaultValue,
})

export const introField: TextareaField = {
  name: 'intro',
  type: 'textarea',
  admin: { description: 'A sentence or two under the heading. Search engines show it too.' },
}
