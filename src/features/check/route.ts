import type { Route } from '../../address/routes.js';
import { useTab } from '../../address/tab.js';
import { useCheck, WAYS } from './state.js';

export const route: Route = {
  subscribe: useCheck.subscribe,
  standsAlone: () => useCheck.getState().way === 'code' && useTab.getState().report !== undefined,
  fields() {
    const { way, token, finding, method } = useCheck.getState();
    return {
      ...(way !== 'code' && { way }),
      ...(token && { watch: token }),
      ...(finding > 0 && { finding: String(finding + 1) }),
      ...(method && { _method: method }),
    };
  },
  show: ({ way, rule, watch, finding, _method }) =>
    useCheck.setState({
      // Released links with a rule were for typed answers, which was all that Check had.
      way: WAYS.find((each) => each === way) ?? (rule ? 'answers' : 'code'),
      token: watch,
      finding: /^[1-9]\d*$/.test(finding) ? Number(finding) - 1 : 0,
      method: _method,
    }),
};
