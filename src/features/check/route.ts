import type { Route } from '../../address/routes.js';
import { useTab } from '../../address/tab.js';
import { useCheck, WAYS, type CheckState } from './state.js';

export const route: Route<CheckState> = {
  current: () => useCheck.getState(),
  subscribe: (listener) => useCheck.subscribe(listener),
  show: (state) => useCheck.setState(state),
  standsAlone: ({ way }) => way === 'code' && useTab.getState().report !== undefined,
  write: ({ way, token, finding, method }) => ({
    ...(way !== 'code' && { way }),
    ...(token && { watch: token }),
    ...(finding > 0 && { finding: String(finding + 1) }),
    ...(method && { _method: method }),
  }),
  read(fields) {
    // Released links with a rule were for typed answers, which was all that Check had.
    const way = WAYS.find((each) => each === fields.way) ?? (fields.rule ? 'answers' : 'code');
    return {
      way,
      token: fields.watch,
      finding: /^[1-9]\d*$/.test(fields.finding) ? Number(fields.finding) - 1 : 0,
      method: fields._method,
    };
  },
};
