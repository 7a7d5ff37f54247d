/** Tells visitors that what stands beside it is not real. */
export const SampleTag = ({ when, what }: { when: boolean | null | undefined; what: string }) =>
  when ? <span className="tag">Sample {what}</span> : null
