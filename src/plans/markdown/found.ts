import type { Draft } from '../format.js';
import type { Section } from './outline.js';

/** A task, and where it was found. Its place decides its phase and priority, and whether it is optional. */
export interface Found extends Draft {
  line: number;
  section: Section;
}
