import type { Assignment } from './assignment.js';

export const stanford = {
  id: 'stanford',
  name: 'Stanford',
  exercise: 'flood',
  language: 'cpp',
  file: 'RisingTides.cpp',
  methods: [{ name: 'floodedRegionsIn', points: 30, takes: ['terrain', 'sources', 'height'], starter: '{}' }],
  sourceRule: 'reached',
  mayHaveNoSource: true,
} as const satisfies Assignment;
