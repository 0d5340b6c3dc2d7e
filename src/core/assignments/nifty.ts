import type { Assignment } from './assignment.js';

export const nifty = {
  id: 'nifty',
  name: 'Nifty',
  exercise: 'flood',
  language: 'java',
  file: 'RisingTides.java',
  sourcePattern: /\bstatic\s+(\w+\s+)*boolean\s*\[\s*]\s*\[\s*]\s*floodedRegionsIn\s*\(\s*(final\s+)?double\s*\[/,
  methods: [{ name: 'floodedRegionsIn', points: 30, takes: ['terrain', 'sources', 'height'], starter: 'null' }],
  sourceRule: 'reached',
} as const satisfies Assignment;
