import { defineGuest } from '../../src/runners/host/guest.js';

export default defineGuest(({ read, note }) => ({
  echo: (value) => value,
  size: async (file) => (await read(file)).length,
  loop() {
    note('started');
    for (;;);
  },
  fail() {
    throw new RangeError('too deep');
  },
}));
