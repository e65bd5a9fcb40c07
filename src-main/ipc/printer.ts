/** Both take the window's page, as its styles for print lay it out. */
export interface Printer {
  /** Through the system's print dialog. Refuses if that is cancelled or nothing is printed. */
  print(): Promise<void>
  pdf(): Promise<Uint8Array>
}
