'use client'
import type { DefaultCellComponentProps } from 'payload'
import { createContext, use, type ReactNode } from 'react'

type Row = { id: string; sold: ReactNode; state: ReactNode }

const Rows = createContext<Row[]>([])

export const ListCells = (props: { value: Row[]; children: ReactNode }) => <Rows {...props} />

const useRow = ({ rowData }: DefaultCellComponentProps) =>
  use(Rows).find(({ id }) => id === rowData.id)

export const SoldCell = (props: DefaultCellComponentProps) => <div>{useRow(props)?.sold}</div>

export const StateCell = (props: DefaultCellComponentProps) => <div>{useRow(props)?.state}</div>
