'use client'
import { useFormFields } from '@payloadcms/ui'
import { useEffect } from 'react'

/** In a list whose rows start closed, Payload would also close a row that has just been added. */
export function OpenNewRows({ path }: { path: string }) {
  const rows = useFormFields(([fields]) => fields[path]?.rows)
  const dispatch = useFormFields(([, dispatch]) => dispatch)
  useEffect(() => {
    const added = rows?.find(({ isLoading, collapsed }) => isLoading && collapsed === undefined)
    if (!rows || !added) return
    const updatedRows = rows.map((row) => (row === added ? { ...row, collapsed: false } : row))
    dispatch({ type: 'SET_ROW_COLLAPSED', path, updatedRows })
  }, [dispatch, path, rows])
  return null
}
