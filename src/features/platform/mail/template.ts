import type { Html } from '@/lib/base/html'
import { paragraphsOf } from '@/lib/base/linked-text'
import { paragraph, type Letter } from './letter'
import { placeholders, type Placeholder } from './placeholders'
import { essentialsLeftOut, fillIn, inBraces, type Wording, type WordingRules } from './wording'

export type Described<Kind extends string> = {
  /** Stored with each message, so it never changes. Variants of one mail share it. */
  kind: Kind
  /** Its name on the wording screen, and the sentence there that says when it is sent. */
  label: string
  when: string
  /** Explains a part of the preview that not every reader gets. */
  previewNote?: string
}

export type Template<Kind extends string, Values> = Described<Kind> & {
  /** Set if staff can edit the wording. */
  wording?: WordingRules
  /** For previews. */
  sample: Values
  write: (values: Values, edited?: Wording) => Letter
}

/** A mail whose wording cannot be edited. The type of `sample` is the type of its values. */
export const fixedMail = <const Kind extends string, Values>(template: Template<Kind, Values>) =>
  template

export type Editable<Kind extends string, Name extends Placeholder, Extra> = Described<Kind> &
  Wording & {
    /**
     * The heading when the subject is the standard one. An edited subject is also used as the
     * heading.
     */
    heading?: string
    placeholders: Name[]
    essential?: NoInfer<Name>[]
    /** The values that the mail needs besides its placeholders. */
    sample: Extra
    /** The content below the text, which staff cannot edit: buttons, amounts, bank details. */
    below?: (values: NoInfer<Record<Name, string> & Extra>) => Letter['body']
    footer?: (values: NoInfer<Extra>) => Html
  }

/** Placeholders' values as rich text. One is used where its placeholder has a line to itself. */
export type Formatted = { formatted?: Partial<Record<Placeholder, Html>> }

const ALONE = /^[ \t]*(\{\w+\})[ \t]*$/m

function bodyOf<Name extends Placeholder>(
  body: string,
  names: Name[],
  values: Record<Name, string> & Formatted,
) {
  const formattedFor = (part: string) => {
    const name = names.find((each) => inBraces(each) === part)
    return name && values.formatted?.[name]
  }
  const parts = names.some((name) => values.formatted?.[name]) ? body.split(ALONE) : [body]
  return parts.flatMap(
    (part) =>
      formattedFor(part) ??
      paragraphsOf(fillIn(part, names, values)).map((text) =>
        paragraph(text.replace(/^\n|\n$/g, '')),
      ),
  )
}

const samplesOf = <Name extends Placeholder>(names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, placeholders[name].sample])) as Record<Name, string>

/** A mail to a visitor. `subject` and `body` are its standard wording, which staff can replace. */
export function editableMail<const Kind extends string, Name extends Placeholder, Extra>(
  mail: Editable<Kind, Name, Extra>,
): Template<Kind, Record<Name, string> & Extra> & { wording: WordingRules } {
  const { kind, label, when, previewNote, placeholders: names, essential = [] } = mail
  const standard = { subject: mail.subject, body: mail.body }
  const rules = { standard, placeholders: names, essential }
  return {
    kind,
    label,
    when,
    previewNote,
    wording: rules,
    sample: { ...samplesOf(names), ...mail.sample },
    write(values, wording = standard) {
      const { formatted }: Formatted = values as Formatted
      const leftOut = essentialsLeftOut(rules, wording).map(
        (name) => `${placeholders[name].label}:${formatted?.[name] ? '\n' : ' '}${inBraces(name)}`,
      )
      return {
        subject: fillIn(wording.subject, names, values),
        heading: wording.subject === standard.subject ? mail.heading : undefined,
        body: [
          ...bodyOf([wording.body, ...leftOut].join('\n\n'), names, values),
          ...(mail.below?.(values) ?? []),
        ],
        footer: mail.footer?.(values),
      }
    },
  }
}
