'use client'
import { Button, useDocumentDrawer } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useMemo } from 'react'

/** Opens Payload's form for a cost over the departure's page. Without an id it adds one. */
export function CostDrawer({ departure, id }: { departure: string; id?: string }) {
  const [Drawer, , { openDrawer, closeDrawer }] = useDocumentDrawer({ collectionSlug: 'costs', id })
  const initialData = useMemo(() => (id ? undefined : { departure }), [departure, id])
  const router = useRouter()
  function finish() {
    closeDrawer()
    router.refresh()
  }
  return (
    <>
      <Button buttonStyle="secondary" margin={false} onClick={openDrawer}>
        {id ? 'Edit' : 'Add a cost'}
      </Button>
      <Drawer
        initialData={initialData}
        redirectAfterCreate={false}
        onSave={finish}
        onDelete={finish}
        onDuplicate={finish}
      />
    </>
  )
}
