/** The sample size: the measure's own, unless the command line asks for a quicker look. */
export const sampleSize = (usual: number) => Number(process.argv[2] ?? usual)

export const percent = (share: number) => `${(100 * share).toFixed(1)}%`

export function printRow(...cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`)
}

export function printHead(title: string, ...columns: readonly string[]): void {
  console.log(`\n${title}\n`)
  printRow(...columns)
  printRow(...columns.map(() => '---'))
}
