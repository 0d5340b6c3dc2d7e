import { defineConfig } from 'vitest/config';

// Apart from `npm test`: these need a JDK, g++, and the solutions in ../shared/students.
export default defineConfig({
  test: {
    include: ['test/java/*.jdk.ts', 'test/cpp/*.gxx.ts'],
    globalSetup: ['test/cli/scratch.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
