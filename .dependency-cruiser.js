/** Each folder of src may import only those before it. The pure ones run in the page, in workers and in Node. */
const PURE = ['core', 'geo', 'formats', 'check', 'runners'];
const PAGE = ['page', 'storage', 'workspace', 'sources', 'address', 'ui', 'map', 'drawing', 'features', 'app'];

const within = (folders) => `^src/(${folders.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const onlyImports = (folder, allowed) =>
  rule(
    `${folder}-imports-only-the-layers-below`,
    { path: within([folder]) },
    { path: '^src/', pathNot: within([folder, ...allowed]) },
  );

export default {
  forbidden: [
    rule('no-circle-of-imports', { path: '^src/' }, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule(
      'no-feature-imports-another',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/', pathNot: '^src/features/$1/' },
    ),
    ...[...PURE, ...PAGE].map((folder, at, layers) => onlyImports(folder, layers.slice(0, at))),
    onlyImports('cli', PURE),
    rule('only-the-command-line-runs-on-node', { pathNot: within(['cli']) }, { dependencyTypes: ['core'] }),
    rule('pure-code-has-no-react', { path: within([...PURE, 'cli']) }, { path: 'node_modules/(react|zustand)' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'browser', 'default'] },
  },
};
