export const roomTypes = { single: 'Single', twin: 'Twin', double: 'Double' }

export type RoomType = keyof typeof roomTypes

export const bedsIn = (type: RoomType) => (type === 'single' ? 1 : 2)
