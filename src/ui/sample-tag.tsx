/** Tells visitors that the content beside it is a sample. */
export const SampleTag = ({ when, what }: { when: boolean | null | undefined; what: string }) =>
  when ? <span className="tag">Sample {what}</span> : null
