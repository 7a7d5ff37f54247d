import type { Page } from '@playwright/test'
import { unique } from '../support/api'
import { heic, QUARTERS, quartersOf, turned } from '../support/heic'
import { paragraph, richText, words } from '../support/rich-text'
import { formChecked, formReady, input, notice, openAs, save } from './support/admin'
import { expect, test } from './support/test'
import { button, visit } from './support/visitor'

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

const editor = (page: Page) => page.locator('[data-lexical-editor]').first()

/** Copies as another program would, with nothing cleaned, and pastes over all with the keyboard. */
async function paste(page: Page, type: string, content: string) {
  await editor(page).click()
  await page.keyboard.press('ControlOrMeta+a')
  await page.evaluate(
    ([type, content]) => {
      const copy = (event) => {
        event.clipboardData.setData(type, content)
        event.preventDefault()
        event.stopPropagation()
      }
      addEventListener('copy', copy, { capture: true, once: true })
      document.execCommand('copy')
    },
    [type, content],
  )
  await page.keyboard.press('Backspace')
  await page.keyboard.press('ControlOrMeta+v')
}

const wordItem = (
  level,
  marker,
  text,
) => `<p class=MsoListParagraphCxSpMiddle style='margin-left:72.0pt;
text-indent:-18.0pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='font-family:Symbol'><span
style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span></span><![endif]>${text}<o:p></o:p></p>\r\n`

const WORD = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style>p.MsoNormal{margin:0}</style></head>
<body><!--StartFragment--><p class=MsoNormal><a name="_Hlk1">Bring</a> <a style='mso-comment-reference:A_1'>these</a><span
class=MsoCommentReference><a class=msocomanchor href="#_msocom_1" name="_msoanchor_1">[A1]</a><span
style='mso-special-character:comment'>&nbsp;</span></span><a href="#_ftn1" name="_ftnref1">[1]</a></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
${wordItem(1, '·', '<b>Boots</b>')}${wordItem(2, 'o', 'Laces')}${wordItem(3, '§', 'Spare')}${wordItem(1, '·', 'A <a href="file:///C:/list.docx">list</a>')}
<p class=MsoNormal>Then</p>
${wordItem(1, '3.', '<a href="www.example.org/visa">Visa</a>')}${wordItem(2, 'a.', 'Photo')}${wordItem(1, '4.', 'Fly')}
<div style='mso-element:footnote' id=ftn1><p class=MsoFootnoteText><a href="#_ftnref1" name="_ftn1">[1]</a> Or hire.</p></div>
<div style='mso-element:comment-list'><div style='mso-element:comment'><p class=MsoCommentText>Too dear?</p></div></div>
<!--EndFragment--></body></html>`

const webItem = (
  tag,
  level,
  text,
) => `<div class="ListContainerWrapper"><${tag} role="list" start="1">
<li data-aria-level="${level}" class="OutlineElement"><p class="Paragraph"><span class="TextRun">${text}</span><span class="EOP">&nbsp;</span></p></li></${tag}></div>`

const docsItem = (level, text) =>
  `<li dir="ltr" aria-level="${level}"><p dir="ltr" role="presentation"><span style="font-weight:400;white-space:pre-wrap;">${text}</span></p></li>`

const SAFE_LINK =
  'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.org%2Fvisa&amp;data=05%7Cada%40example.org'

const CLIPBOARDS = {
  Word: [
    WORD,
    '<p>Bring these[1]</p>' +
      '<ul><li><strong>Boots</strong></li><li><ul><li>Laces</li><li><ul><li>Spare</li></ul></li></ul></li><li>A list</li></ul>' +
      '<p>Then</p>' +
      '<ol><li>3:<a href="https://www.example.org/visa">Visa</a></li><li><ol><li>1:Photo</li></ol></li><li>4:Fly</li></ol>' +
      '<p>[1] Or hire.</p>',
  ],
  'Word on the web': [
    `<div><p role="heading" aria-level="1">Pack</p></div>${webItem('ol', 1, 'Boots')}${webItem('ul', 2, 'Laces')}${webItem('ol', 1, 'Hat')}`,
    '<h3>Pack</h3><ol><li>1:Boots</li><li><ul><li>Laces</li></ul></li><li>2:Hat</li></ol>',
  ],
  'Google Docs': [
    `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p dir="ltr"><a href="#heading=h.1"><span style="font-weight:700;">Pack</span></a></p><br><ul>${docsItem(1, 'Boots')}<ul>${docsItem(2, 'Laces')}</ul>${docsItem(1, 'Hat')}</ul></b>`,
    '<p><strong>Pack</strong></p><ul><li>Boots</li><li><ul><li>Laces</li></ul></li><li>Hat</li></ul>',
  ],
  Outlook: [
    `<p class="x_MsoNormal"><a name="_MailEndCompose">See</a> <a href="${SAFE_LINK}">this</a></p><p class="x_MsoListParagraph"><span style="font-family:Symbol"><span>·<span>&nbsp; </span></span></span>Boots</p>`,
    '<p>See <a href="https://example.org/visa">this</a></p><ul><li>Boots</li></ul>',
  ],
  'plain text': [
    'Pack\n•\tBoots\n•\t<Hat>',
    '<p>Pack</p><ul><li>Boots</li><li>&lt;Hat&gt;</li></ul>',
  ],
}

/** The published answer, with each item's number written in and no attribute but a link's address. */
const published = (page: Page, question: string) =>
  page
    .locator('details', { hasText: question })
    .locator('.prose')
    .evaluate((prose) => {
      for (const item of prose.querySelectorAll('ol > li:not(:has(ol, ul))'))
        item.prepend(`${item.value}:`)
      return prose.innerHTML.replace(/<!-- -->| (class|style|value)="[^"]*"/g, '')
    })

for (const [program, [content, expected]] of Object.entries(CLIPBOARDS)) {
  test(`what is pasted from ${program} is published as it looked`, async ({ page, records }) => {
    const faq = { question: unique('question'), answer: richText(paragraph(words('Old'))) }
    const { id } = await records.create('faqs', faq)
    await openAs(page, await records.account('editor'), `collections/faqs/${id}`)
    await paste(page, program === 'plain text' ? 'text/plain' : 'text/html', content)
    await expect(editor(page)).toContainText('Boots')
    await save(page)
    await visit(page, '/faq')
    expect(await published(page, faq.question)).toBe(expected)
  })
}

test('a typed link is refused by its words until it leads somewhere', async ({ page, records }) => {
  const faq = { question: unique('question'), answer: richText(paragraph(words('Visas'))) }
  const { id } = await records.create('faqs', faq)
  await openAs(page, await records.account('editor'), `collections/faqs/${id}`)
  async function linkTo(address: string) {
    // The editor hands its text to the form only when the browser is idle. The drawer's own check
    // also holds the answer and the address, and is told apart by its `documentFormState`.
    const state = RegExp(`^(?!.*documentFormState).*"answer":\\{.*${address.trim()}`, 's')
    const checked = formChecked(page, state)
    await input(page, 'url').fill(address)
    await button(page.locator('.drawer'), 'Save changes').click()
    await expect(input(page, 'url')).toBeHidden()
    await checked
  }
  await editor(page).selectText()
  await page.locator('.toolbar-popup__button-link').click()
  await linkTo('the embassy')
  await page.locator('#action-save').click()
  await expect(page.getByText('The link on “Visas” leads nowhere').first()).toBeVisible()

  await page.locator('.link-edit').click()
  await linkTo(' www.example.org/visa ')
  await save(page)
  await visit(page, '/faq')
  expect(await published(page, faq.question)).toBe(
    '<p><a href="https://www.example.org/visa">Visas</a></p>',
  )
})

test('HEIC photos go through a bulk upload, whatever the browser calls them', async ({
  page,
  records,
}) => {
  const alt = unique('heic')
  const account = await records.account('editor')
  records.removeLater('gallery-images', 'alt', alt)
  await openAs(page, account)
  await visit(page, '/admin/collections/gallery-images?limit=10')
  await button(page, 'Bulk Upload').click()
  const buffer = heic({ properties: [turned(2)] })
  await page.locator('.bulk-upload--add-files input[type=file]').setInputFiles([
    { name: 'IMG_1.HEIC', mimeType: 'image/heic', buffer },
    { name: 'IMG_2.hif', mimeType: 'application/octet-stream', buffer },
  ])
  const drawer = page.locator('.bulk-upload--file-manager')
  await formReady(page)
  await input(drawer, 'alt').fill(alt)
  await button(drawer, 'Next').click()
  await expect(input(drawer, 'alt')).toHaveValue('')
  await input(drawer, 'alt').fill(alt)
  await button(drawer, 'Save').click()
  await expect(notice(page, 'Successfully saved 2 files')).toBeVisible({ timeout: 30_000 })

  const photos = await records.find('gallery-images', 'alt', alt)
  expect(photos).toHaveLength(2)
  for (const { filename } of photos) {
    const [first] = await quartersOf(await (await page.request.get(`/media/${filename}`)).body())
    expect(first).toEqual(QUARTERS.white.map((value) => expect.closeTo(value, -1)))
  }
})
