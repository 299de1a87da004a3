/** One of the studio's three jobs. */
export interface Job {
  stage: HTMLElement;
  panel: HTMLElement;
  /** One that was dropped or pasted. */
  takeFile(file: File): Promise<void>;
}
