import type { Assignment } from './assignment.js';

export const python = {
  id: 'python',
  name: 'Python',
  exercise: 'flood',
  language: 'python',
  file: 'rising_tides.py',
  methods: [{ name: 'floodedRegionsIn', points: 30, takes: ['terrain', 'sources', 'height'], starter: 'None' }],
  sourceRule: 'reached',
} as const satisfies Assignment;
