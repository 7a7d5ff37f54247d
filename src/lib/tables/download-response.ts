/** Streams a file. Its chunks are made only as fast as the client receives them. */
export function downloadResponse(
  fileName: string,
  contentType: string,
  chunks: AsyncGenerator<Uint8Array, void>,
): Response {
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await chunks.next()
      if (done) controller.close()
      else controller.enqueue(value)
    },
    cancel: async () => void (await chunks.return()),
  })
  return new Response(body, {
    headers: {
      'Content-Type': contentType,
      'Content-Disposition': `attachment; filename="${fileName.replace(/[^\w.-]+/g, '-')}"`,
    },
  })
}
