// Word and Outlook copy a list as paragraphs that each begin with a literal bullet or number. Word
// on the web copies each item as a separate list. All of them put the level in an attribute.

type Item = { content: Element; level: number; start?: number }

/** The last two are the bullets of the Symbol and Wingdings fonts. */
export const BULLET = /^\s*[·•●◦▪■\uf0b7\uf0a7]\s+/
const NUMBER = /^\(?(\d+(\.\d+)*[.)]?|(\p{L}|[ivxlc]+)[.)])$/iu

function nodesIn(element: Element, kind: number) {
  const walker = element.ownerDocument.createTreeWalker(element, kind)
  const nodes: CharacterData[] = []
  while (walker.nextNode()) nodes.push(walker.currentNode as CharacterData)
  return nodes
}

/** The range of the paragraph's bullet or number, if it has one. */
function markerOf(paragraph: Element): Range | undefined {
  const range = paragraph.ownerDocument.createRange()
  const drawn = paragraph.querySelector(
    '[style*="mso-list:Ignore" i], [style*="mso-list: Ignore" i]',
  )
  if (drawn) {
    range.selectNode(drawn)
    return range
  }
  const comments = nodesIn(paragraph, NodeFilter.SHOW_COMMENT)
  const opening = comments.findIndex(({ data }) => data.includes('!supportLists'))
  const from = comments[opening]
  const to = comments[opening + 1]
  if (from && to) {
    range.setStartBefore(from)
    range.setEndAfter(to)
    return range
  }
  let left = BULLET.exec(paragraph.textContent)?.[0].length
  if (!left) return undefined
  range.selectNodeContents(paragraph)
  for (const text of nodesIn(paragraph, NodeFilter.SHOW_TEXT)) {
    if (left > 0) range.setEnd(text, Math.min(left, text.length))
    left -= text.length
  }
  return range
}

function fromParagraph(content: Element): Item | undefined {
  const marker = content.closest('li') ? undefined : markerOf(content)
  if (!marker) return undefined
  const drawn = marker.toString().trim()
  const isNumber = NUMBER.test(drawn)
  // A marker such as "Day 1:" says more than a list number would, so the paragraph is left alone.
  if (!isNumber && drawn.length > 2) return undefined
  marker.deleteContents()
  const [, level = 1] =
    /level(\d)/.exec(content.getAttribute('style') ?? '') ??
    /MsoList(?:Bullet|Number)(\d)/.exec(content.className) ??
    []
  const start = isNumber ? Number(/(\d+)\D*$/.exec(drawn)?.[1] ?? 1) : undefined
  return { content, level: Number(level), start }
}

function fromListItem(content: Element): Item {
  const list = content.parentElement
  const start = list instanceof HTMLOListElement ? list.start : undefined
  return { content, level: Number(content.getAttribute('data-aria-level')) || 1, start }
}

function follows(before: Element, after: Element) {
  const between = after.ownerDocument.createRange()
  between.setStartAfter(before)
  between.setEndBefore(after)
  return !between.toString().trim()
}

export function rebuildLists(page: Document) {
  const items = [...page.body.querySelectorAll('p, li[data-aria-level]')].flatMap(
    (element) => (element.matches('li') ? fromListItem(element) : fromParagraph(element)) ?? [],
  )
  /** The lists that contain the previous item, outermost first. */
  let open: { list: Element; level: number }[] = []
  for (const [index, { content, level, start }] of items.entries()) {
    const previous = items[index - 1]?.content
    const tag = start === undefined ? 'ul' : 'ol'
    open = open.filter(
      (outer) => outer.level < level || (outer.level === level && outer.list.matches(tag)),
    )
    if (!previous || !follows(previous, content)) open = []
    if (open.at(-1)?.level !== level) {
      const list = page.createElement(tag)
      if (start) list.setAttribute('start', String(start))
      const outer = open.at(-1)?.list
      if (outer) outer.append(list)
      else (content.closest('ul, ol') ?? content).before(list)
      open.push({ list, level })
    }
    const item = page.createElement('li')
    item.append(...content.childNodes)
    open.at(-1)?.list.append(item)
  }
}
