'use client'
import dynamic from 'next/dynamic'

// All public pages share one bundle. These are downloaded only by the pages that show them.
export const LiveDates = dynamic(() => import('./dates/live-dates'))
export const Player = dynamic(() => import('./video/player'))
