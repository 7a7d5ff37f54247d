// When a browser translates a page, it replaces the text nodes. React still refers to the old
// nodes: it throws when it removes one, and when it updates one the visitor keeps seeing the old
// text, such as an old price. So this file records the nodes that the translator replaced, and
// restores a sentence just before React changes it. The translator then translates that sentence
// again.

/** The children that each element had before translation, and the parent that each child had. */
const childrenBefore = new WeakMap<Node, Node[]>()
const parentBefore = new WeakMap<Node, Node>()
/** The original text of nodes that a translator changed in place instead of replacing. */
const textBefore = new WeakMap<Node, string>()

const parentOf = (node: Node) => parentBefore.get(node) ?? node.parentNode
const isText = (node: Node) => node.nodeType === Node.TEXT_NODE

/** Typing also changes nodes, and must not be mistaken for translation. */
const isEditable = (node: Node) =>
  node instanceof HTMLElement && (node.isContentEditable || node instanceof HTMLTextAreaElement)

/** Only React's elements are restored. A payment provider's script manages its own. */
const isManagedByReact = (node: Node) =>
  Object.keys(node).some((key) => key.startsWith('__reactFiber'))

function remember(parent: Node | null, changes: MutationRecord[] = []) {
  if (!parent || childrenBefore.has(parent) || isEditable(parent)) return
  let children: Node[] = [...parent.childNodes]
  for (const { addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    const added = new Set(addedNodes)
    children = children.filter((child) => !added.has(child))
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes)
  }
  childrenBefore.set(parent, children)
  for (const child of children) parentBefore.set(child, parent)
}

/** Records DOM changes that the page's own scripts did not make. */
function noteTranslation(records: MutationRecord[]) {
  const changes = new Map<Node, MutationRecord[]>()
  for (const record of records) {
    if (!changes.has(record.target)) changes.set(record.target, [])
    changes.get(record.target)?.push(record)
  }
  for (const [node, all] of changes)
    if (all.some(({ removedNodes }) => [...removedNodes].some(isText))) remember(node, all)
  for (const [node, [first]] of changes) {
    if (!isText(node)) continue
    if (!textBefore.has(node)) textBefore.set(node, first?.oldValue ?? '')
    remember(parentOf(node))
  }
}

/**
 * Restores an element's original children. One that is already in place is not moved, because it
 * would lose focus.
 */
function restoreChildren(parent: Node) {
  const children = childrenBefore.get(parent)
  if (!children) return
  childrenBefore.delete(parent)
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove()
  for (const [index, child] of children.entries()) {
    const inPlace = parent.childNodes[index]
    if (inPlace !== child) parent.insertBefore(child, inPlace ?? null)
    if (isText(child)) child.nodeValue = textBefore.get(child) ?? child.nodeValue
    textBefore.delete(child)
    parentBefore.delete(child)
    restoreChildren(child)
  }
}

/**
 * Restores the whole sentence around a node, because translation moves words in and out of its
 * links and bold parts.
 */
function restoreSentence(node: Node) {
  let at: Node | null = node
  while (at && (isText(at) || !at.isConnected)) at = parentOf(at)
  let sentence: Node | undefined
  for (; at && childrenBefore.has(at); at = parentOf(at)) sentence = at
  if (sentence && isManagedByReact(sentence)) restoreChildren(sentence)
}

type Change = (this: Node, ...args: unknown[]) => unknown

/**
 * Call this once, before React starts. A translator runs in its own JavaScript context, so these
 * patches do not affect it.
 */
export function surviveTranslation() {
  const observer = new MutationObserver(noteTranslation)
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true })
  let isOurs = false

  const guarded = (change: Change): Change =>
    function (...args) {
      if (isOurs) return change.apply(this, args)
      isOurs = true
      try {
        const theirs = observer.takeRecords()
        if (theirs.length) noteTranslation(theirs)
        restoreSentence(this)
        return change.apply(this, args)
      } finally {
        observer.takeRecords()
        isOurs = false
      }
    }

  function guard(prototype: object, name: string) {
    const property = Object.getOwnPropertyDescriptor(prototype, name)
    const part = property?.set ? 'set' : 'value'
    Object.defineProperty(prototype, name, { ...property, [part]: guarded(property?.[part]) })
  }
  for (const name of ['appendChild', 'insertBefore', 'removeChild', 'nodeValue', 'textContent'])
    guard(Node.prototype, name)
  guard(Element.prototype, 'innerHTML')
}
