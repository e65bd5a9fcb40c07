import { ACT_IDS } from '#shared/hero-run/content'
import type { Collection, RuleSetCard } from '#shared/hero-run/progress'
import type { VillainCard } from '#shared/hero-run/types'
import { pictureOf } from '../pieces/pictures'
import { villainPortrait } from '../portraits'
import type { Exhibit } from './MetGallery.vue'

const among = (met: readonly { id: string }[], id: string) => met.some((each) => each.id === id)
const byAct = (exhibits: Exhibit[]) =>
  exhibits.toSorted((a, b) => ACT_IDS.indexOf(a.act!) - ACT_IDS.indexOf(b.act!))
const rules = ({ traits, later }: VillainCard) =>
  [...traits.map(({ text }) => text), ...(later ? [`Then: ${later.text}`] : [])].join(' ')

/** Each gallery of a collection, with as many `across` as an act has. */
export function galleriesOf({ bosses, villains, encounters }: RuleSetCard, collection: Collection) {
  const galleries: Record<string, Exhibit[]> = {
    Bosses: bosses.map((boss) => {
      const beaten = collection.bosses.find(({ id }) => id === boss.id)?.beaten
      const picture = villainPortrait(boss.id, beaten ? 'hurt' : null)
      return { ...boss, text: rules(boss), picture, met: beaten !== undefined, beaten }
    }),
    Villains: villains.map((villain) => ({
      ...villain,
      text: rules(villain),
      picture: villainPortrait(villain.id),
      met: among(collection.villains, villain.id),
    })),
    Encounters: encounters.map((encounter) => ({
      ...encounter,
      text: encounter.line,
      picture: pictureOf('encounter', encounter.id),
      met: among(collection.encounters, encounter.id),
    })),
  }
  return Object.entries(galleries).map(([title, exhibits]) => ({
    title,
    exhibits: byAct(exhibits),
    across: Math.ceil(exhibits.length / ACT_IDS.length),
  }))
}
