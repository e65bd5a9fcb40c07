import club from './001-club.sql?raw'
import label from './002-label.sql?raw'
import looks from './003-looks.sql?raw'
import imports from './004-imports.sql?raw'
import adventure from './005-adventure.sql?raw'
import stories from './006-stories.sql?raw'
import typed from './007-typed.sql?raw'
import tour from './008-tour.sql?raw'
import styles from './009-styles.sql?raw'
import facts from './010-facts.sql?raw'
import deals from './011-deals.sql?raw'
import mending from './012-mending.sql?raw'
import editions from './013-editions.sql?raw'
import mergedDeals from './014-merged-deals.sql?raw'
import villainsMet from './015-villains-met.sql?raw'

/** In order: a database's `user_version` is how many it has had. A released one is never edited. */
export const MIGRATIONS: readonly string[] = [
  club,
  label,
  looks,
  imports,
  adventure,
  stories,
  typed,
  tour,
  styles,
  facts,
  deals,
  mending,
  editions,
  mergedDeals,
  villainsMet,
]
