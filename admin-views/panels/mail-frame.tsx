/** Shows a mail as its reader will see it. Nothing in it can run, and its links open in a new tab. */
export const MailFrame = ({ html }: { html: string }) => (
  <iframe
    // A new frame for each text, because a changed `srcDoc` adds a step to the browser's history.
    key={html}
    className="ct-mail"
    title="The mail as its reader sees it"
    sandbox="allow-popups allow-popups-to-escape-sandbox"
    srcDoc={html.replace('<head>', '<head><base target="_blank">')}
  />
)
