import type { Assignment } from './assignment.js';

export const holes = {
  id: 'holes',
  name: 'Hole Counter',
  exercise: 'holes',
  language: 'java',
  file: 'HoleCounter.java',
  // It is one program. These are the number that it prints, and everything else that it prints.
  methods: [
    { name: 'count', points: 70, takes: [] },
    { name: 'output', points: 30, takes: [] },
  ],
  sourceRule: 'always',
} as const satisfies Assignment;
