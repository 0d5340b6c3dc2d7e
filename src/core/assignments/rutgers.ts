import type { Assignment } from './assignment.js';

export const rutgers = {
  id: 'rutgers',
  name: 'Rutgers',
  exercise: 'flood',
  language: 'java',
  file: 'RisingTides.java',
  javaPackage: 'tides',
  methods: [
    { name: 'elevationExtrema', points: 10, takes: [], starter: 'null' },
    { name: 'floodedRegionsIn', points: 30, takes: ['height'], starter: 'null' },
    { name: 'isFlooded', points: 5, takes: ['height', 'cell'], starter: 'false' },
    { name: 'heightAboveWater', points: 5, takes: ['height', 'cell'], starter: '-1' },
    { name: 'totalVisibleLand', points: 10, takes: ['height'], starter: '-1' },
    { name: 'landLost', points: 10, takes: ['height', 'future'], starter: '-1' },
    { name: 'numOfIslands', points: 30, takes: ['height'], starter: '-1' },
  ],
  sourceRule: 'always',
  starterFields: ['terrain', 'sources'],
} as const satisfies Assignment;
