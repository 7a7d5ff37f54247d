export type Task = { text: string; href?: string }

/** A checklist item is done when it has no tasks left. */
export type Item = { label: string; tasks: Task[]; note?: string }
