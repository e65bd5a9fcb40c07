import type { IconName } from './icons'

export interface MenuItem {
  readonly name: string
  readonly icon: IconName
  run(): unknown
}
