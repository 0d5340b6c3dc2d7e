import { ChevronDown, CircleHelp, FolderOpen, Map } from 'lucide-react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { helpAddress } from '../../page/site.js';
import { openFiles } from '../../sources/open.js';
import { FileButton } from '../../ui/FileButton.js';
import { Tabs } from './Tabs.js';
import { currentWorkspace, followWorkspace } from '../../workspace/current.js';
import { isEdited } from '../../workspace/document.js';
import { usePage, setPicking, showsTerrain } from '../../page/view.js';

export function Header(): ReactElement {
  const view = usePage((state) => state.view);
  return (
    <header className="header row">
      <h1 className="row">
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" />
        <span>Rising Tides</span>
      </h1>
      <Tabs />
      <div className="header-files">
        {showsTerrain(view) && <TerrainButton />}
        <FileButton label="Open file" icon={FolderOpen} onFiles={openFiles} />
        <a
          className="button icon quiet"
          href={helpAddress(view === 'flood' ? 'guide' : view)}
          target="_blank"
          aria-label="Help"
          title="Help"
        >
          <CircleHelp />
        </a>
      </div>
    </header>
  );
}

function TerrainButton(): ReactElement {
  const document = useSyncExternalStore(followWorkspace, () => currentWorkspace()?.state.document);
  return (
    <button type="button" className="button terrain-name" aria-haspopup="dialog" onClick={() => setPicking(true)}>
      <Map />
      {document && <span className="unseen">Terrain: </span>}
      <span>{document?.name ?? 'Choose a terrain'}</span>
      {document && isEdited(document) && <small className="badge">edited</small>}
      <ChevronDown />
    </button>
  );
}
