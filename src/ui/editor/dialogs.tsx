/** What opens over the editor: the result of sharing, and the list of keys. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CHAT_CHARACTERS } from "../../content/sharing/challenge.ts";
import { isRace } from "../../game/missions/scripted/race.ts";
import { copyForFriend } from "../clipboard.ts";
import { raceTime } from "../contest/times.ts";
import { saveFile } from "../files.ts";
import { clockTime } from "../parts.ts";
import { useEditorContext } from "./editor-context.ts";
import { KEY_HELP } from "./keys.ts";
import type { Shared } from "./workbench.ts";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

export function Dialog({ title, children, onClose }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h4>{title}</h4>
      {children}
      <button type="button" class="lead" autofocus onClick={() => dialog.current?.close()}>
        Done
      </button>
    </dialog>
  );
}

export function KeyHelp(): VNode {
  return (
    <dl class="figures">
      {KEY_HELP.flatMap(([keys, does]) => [<dt key={keys}>{keys}</dt>, <dd key={does}>{does}</dd>])}
    </dl>
  );
}

export function Sharing({ shared }: { readonly shared: Shared }): VNode {
  const { workbench, editor } = useEditorContext();
  const { win } = workbench;
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if ("file" in shared) saveFile(shared.file);
    else if (status.current) copyForFriend(shared.link, status.current);
  }, [shared]);
  if ("file" in shared)
    return (
      <p>
        {shared.why} It has been saved as {shared.file.name} instead. Your friend drops that on the game.
      </p>
    );
  const { link } = shared;
  const time =
    win && (isRace(editor.file) ? `${raceTime(win.seconds)} s, with your ghost` : clockTime(win.seconds));
  return (
    <>
      <p ref={status} role="status" class="sharing" />
      <input
        readOnly
        aria-label="The link"
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p class={win ? "" : "warning"}>
        {win
          ? `It is marked as won. The time to beat is ${time}.`
          : "It is marked as not yet won. Fly it from the start and win, to give your friend a time to beat."}
      </p>
      {/^New (mission|race)$/.test(editor.file.title) && (
        <p class="aside">It is still called {editor.file.title}. Click that, at the top, to name it.</p>
      )}
      <p class={link.length > CHAT_CHARACTERS ? "warning" : "aside"}>
        The link holds the whole mission, in {link.length} characters.
        {link.length > CHAT_CHARACTERS &&
          ` Some chat apps cut a message at ${CHAT_CHARACTERS}: send it by mail, or use Save file.`}
      </p>
    </>
  );
}
