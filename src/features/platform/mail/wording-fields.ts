import type { FieldHook, GroupField } from 'payload'
import { catalogue, mailNames } from './catalogue'
import { wordingParts, wordingProblem, type WordingPart, type WordingRules } from './wording'

/** Only edited wording is stored, so that the rest follows the standard wording of later versions. */
function wordingField(rules: WordingRules, part: WordingPart) {
  const standard = rules.standard[part]
  const dropStandard: FieldHook = ({ value }) =>
    typeof value === 'string' && value.trim() !== standard ? value : null
  const orStandard: FieldHook = ({ value }) => (typeof value === 'string' ? value : standard)
  return {
    name: part,
    label: wordingParts[part].label,
    required: true,
    hooks: { beforeChange: [dropStandard], afterRead: [orStandard] },
    // Wording that an earlier version accepted must not stop a save of the other mails.
    validate: (text: string | null | undefined, { previousValue }: { previousValue?: unknown }) =>
      text == null || text === previousValue || (wordingProblem(rules, part, text) ?? true),
  }
}

/** A group for each mail that staff can edit. The wording screen shows one at a time. */
export const wordingFields = mailNames.flatMap((name): GroupField[] => {
  const { label, wording } = catalogue[name]
  if (!wording) return []
  return [
    {
      name,
      label,
      type: 'group',
      admin: { hidden: true },
      fields: [
        { ...wordingField(wording, 'subject'), type: 'text' },
        { ...wordingField(wording, 'body'), type: 'textarea' },
      ],
    },
  ]
})
