import { useEffect, useMemo } from 'preact/hooks';
import { type BaseRules, demandRules } from '../../core/design/rules.js';
import { usePage } from '../../web/page/context.js';
import { type Folder, gameOf, type KeptDesign } from '../designs/design.js';
import { designText } from '../designs/folders.js';
import { Draft } from './draft.js';
import { startingNextVersion } from './loop/version-names.js';
import type { Editing } from './tab.js';

/** They outlast the screen, so that a change can still be undone after a game or a print. */
const drafts: Draft[] = [];
const soundRules = new WeakMap<Draft, BaseRules>();

function textOrNone(folder: Folder): string {
  try {
    return designText(folder);
  } catch {
    // The design's own mistake says why.
    return '';
  }
}

export function useDraft({ id, from }: KeptDesign): Draft {
  const { client } = usePage();
  // The store shows an edition's copy a moment before it tells the draft that asked for it.
  const isMine = (draft: Draft): boolean => draft.id === id || (from === 'own' && draft.shown.value.isStoring);
  const draft = drafts.find(isMine) ?? new Draft(id, (why) => client.tell(why));
  if (!drafts.includes(draft)) drafts.push(draft);
  return draft;
}

/** Undefined until the design's files have been fetched. */
export function useEditing(design: KeptDesign, draft: Draft): Editing | undefined {
  const { folder } = draft.shown.use();
  const game = gameOf(design);
  const { stamp, reading } = design.now;
  useEffect(() => void draft.follow(design), [stamp]);
  const rules = useMemo(
    () => (reading ? demandRules(game, reading.design) : (soundRules.get(draft) ?? demandRules(game))),
    [stamp],
  );
  soundRules.set(draft, rules);
  const text = useMemo(() => folder && textOrNone(folder), [folder?.files.get(folder.path)]);
  if (folder === undefined || text === undefined) return undefined;
  const change: Editing['change'] = (what, edit, field) => draft.change(what, startingNextVersion(design, edit), field);
  return {
    game,
    design,
    folder,
    text,
    rules,
    change,
    stored: () => draft.stored(),
    changeText: (what, edit, field) => change(what, (now) => [[now.path, edit(designText(now))]], field),
  };
}
