// A browser that translates a page swaps its text nodes for others. React still holds the old ones:
// it throws when it removes one, and when it changes one the visitor goes on seeing the old price.
// So we note what the translator took, and put a sentence back just before React changes it.
// The translator then does that sentence again.

/** The children that a translated element had, and the reverse. */
const childrenBefore = new WeakMap<Node, Node[]>()
const parentBefore = new WeakMap<Node, Node>()
/** Some translators also write into the text nodes that they keep. */
const wordsBefore = new WeakMap<Node, string>()

const parentOf = (node: Node) => parentBefore.get(node) ?? node.parentNode
const isText = (node: Node) => node.nodeType === Node.TEXT_NODE

/** What a person types changes nodes too. */
const isTypedIn = (node: Node) =>
  node instanceof HTMLElement && (node.isContentEditable || node instanceof HTMLTextAreaElement)

/** A payment provider's script manages its own elements. */
const isReacts = (node: Node) => Object.keys(node).some((key) => key.startsWith('__reactFiber'))

function remember(parent: Node | null, changes: MutationRecord[] = []) {
  if (!parent || childrenBefore.has(parent) || isTypedIn(parent)) return
  let children: Node[] = [...parent.childNodes]
  for (const { addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    const added = new Set(addedNodes)
    children = children.filter((child) => !added.has(child))
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes)
  }
  childrenBefore.set(parent, children)
  for (const child of children) parentBefore.set(child, parent)
}

/** Takes in changes that the page's own scripts did not make. */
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
    if (!wordsBefore.has(node)) wordsBefore.set(node, first?.oldValue ?? '')
    remember(parentOf(node))
  }
}

/** It moves no element that is already in place, which would lose its focus. */
function putBack(parent: Node) {
  const children = childrenBefore.get(parent)
  if (!children) return
  childrenBefore.delete(parent)
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove()
  for (const [index, child] of children.entries()) {
    const inPlace = parent.childNodes[index]
    if (inPlace !== child) parent.insertBefore(child, inPlace ?? null)
    if (isText(child)) child.nodeValue = wordsBefore.get(child) ?? child.nodeValue
    wordsBefore.delete(child)
    parentBefore.delete(child)
    putBack(child)
  }
}

/** A translation moves words in and out of a sentence's links and bold parts, so all of it goes back. */
function putSentenceBack(node: Node) {
  let at: Node | null = node
  while (at && (isText(at) || !at.isConnected)) at = parentOf(at)
  let sentence: Node | undefined
  for (; at && childrenBefore.has(at); at = parentOf(at)) sentence = at
  if (sentence && isReacts(sentence)) putBack(sentence)
}

type Change = (this: Node, ...args: unknown[]) => unknown

/** Call it once, before React starts. A translator runs apart from the page, and meets none of this. */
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
        putSentenceBack(this)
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
