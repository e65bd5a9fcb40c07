<script setup lang="ts">
import { nextTick, onMounted, shallowRef } from 'vue'
import { bracketDrawing } from './bracket-drawing'
import { shown } from './cells'
import { measureFor, type Drawing } from './drawing'
import type { Handout } from '../../ui/sheets'

/** What the printer is given in place of the window. */
const props = defineProps<{ handout: Handout }>()
const emit = defineEmits<{ ready: [] }>()

/** A small bracket is not blown up to fill the page. */
const MOST_ZOOM = 1.2

const drawings = shallowRef<(Drawing | undefined)[]>([])

onMounted(async () => {
  const measure = await measureFor(JSON.stringify(props.handout))
  drawings.value = props.handout.sheets.map(
    ({ bracket }) => bracket && bracketDrawing(bracket, measure),
  )
  await nextTick()
  emit('ready')
})
</script>

<template>
  <Teleport to="body">
    <div class="printed">
      <section
        v-for="({ title, columns, rows, bracket }, index) in handout.sheets"
        :key="index"
        :class="{ bracket }"
      >
        <header v-if="index === 0">
          <h1>{{ handout.title }}</h1>
          <p>{{ handout.lead }}</p>
        </header>
        <h2>{{ title }}</h2>
        <table v-if="!bracket">
          <thead>
            <tr>
              <th v-for="({ name, numeric }, at) in columns" :key="at" :class="{ numeric }">
                {{ name }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, line) in rows" :key="line">
              <td v-for="(cell, at) in row" :key="at" :class="{ numeric: columns[at]!.numeric }">
                {{ shown(cell) }}
              </td>
            </tr>
          </tbody>
        </table>
        <svg
          v-else-if="drawings[index]"
          :viewBox="`0 0 ${drawings[index].width} ${drawings[index].height}`"
          :style="{ maxWidth: `${drawings[index].width * MOST_ZOOM}px` }"
          preserveAspectRatio="xMinYMin"
        >
          <path
            v-for="({ path, stroke, weight }, at) in drawings[index].shapes"
            :key="at"
            :d="path"
            fill="none"
            :stroke
            :stroke-width="weight"
          />
          <text
            v-for="({ text, x, y, font, toLeft }, at) in drawings[index].labels"
            :key="at"
            :x
            :y
            :style="{ font }"
            :text-anchor="toLeft ? 'end' : 'start'"
            dominant-baseline="central"
          >
            {{ text }}
          </text>
        </svg>
      </section>
    </div>
  </Teleport>
</template>

<!-- Not scoped, because it takes the window's own page away. -->
<style>
.printed {
  display: none;
}

@page {
  margin: 12mm;
}

@media print {
  :root:has(.printed),
  body:has(.printed) {
    overflow: visible;
    background: #fff;
    color: #000;
    color-scheme: light;
    font-size: 11pt;
  }

  body:has(.printed) > :not(.printed) {
    display: none;
  }

  .printed {
    display: block;
    overflow-wrap: break-word;

    h1 {
      font-size: 22pt;
    }

    h2 {
      margin-block: 5mm 2mm;
      break-after: avoid;
    }

    table {
      width: 100%;
      border-collapse: collapse;
    }

    tr {
      border-bottom: 0.5pt solid #999;
      break-inside: avoid;
    }

    th,
    td {
      padding: 1.2mm 2mm;
      text-align: left;
    }

    th {
      font-weight: 900;
    }

    .numeric {
      text-align: right;
      white-space: nowrap;
    }

    /* A page to itself, which the drawing shrinks to fit. */
    .bracket {
      display: flex;
      flex-direction: column;
      height: 99vh;
      break-inside: avoid;
    }

    svg {
      flex: 1 1 0;
      min-height: 0;
      width: 100%;
      text-rendering: geometricPrecision;
    }
  }
}
</style>
