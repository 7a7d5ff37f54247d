import { Column, ColumnList } from './columns'

type Choices<Meaning> = Record<string, { as: Meaning }>
type Guessed<Meaning> = { column: string; heading: string; meaning: Meaning; examples: string[] }

type Props<Meaning extends string> = {
  columns: Guessed<Meaning>[]
  meanings: Record<Meaning, string>
  /** The meanings that several columns can have. */
  joined: Meaning[]
  isRefused: boolean
  chosen?: Choices<Meaning>
  change: (changed: { columns: Choices<Meaning> }) => void
}

/** The file's columns, each with the choice of what it is. */
export function ChosenColumns<Meaning extends string>(props: Props<Meaning>) {
  const { columns, meanings, joined, isRefused, chosen = {}, change } = props

  function row(column: Guessed<Meaning>) {
    function take(as: Meaning) {
      const canRepeat = as === 'ignore' || joined.includes(as)
      const kept = Object.entries(chosen).filter(([, other]) => canRepeat || other.as !== as)
      change({ columns: { ...Object.fromEntries(kept), [column.column]: { as } } })
    }
    const value = chosen[column.column]?.as ?? column.meaning
    return <Column key={column.column} {...{ column, value, meanings }} onChange={take} />
  }

  const isIgnored = ({ column, meaning }: Guessed<Meaning>) =>
    meaning === 'ignore' && !chosen[column]
  // In a refused file all columns stay in view, because one of them needs a choice.
  return (
    <ColumnList {...{ columns, row }} isIgnored={(column) => !isRefused && isIgnored(column)} />
  )
}
