/** The plain message that covers the page when the game cannot go on. Its state is in the page, for all to read. */

/** A link by which the player can go on. */
export interface Way {
  readonly label: string;
  /** Left out, the way leads back to the game as it is. */
  readonly address?: string;
}

/** A gamepad's Start, which no hand is on in a fight. */
const START_BUTTON = 9;

function part(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function isInTrouble(): boolean {
  return !part("trouble").hidden;
}

function cover(isCovered: boolean): void {
  part("trouble").hidden = !isCovered;
  (document.querySelector("main") as HTMLElement).inert = isCovered;
}

export function hideTrouble(): void {
  cover(false);
}

/** Ways are links, because Space would press a button, and Space fires the gun. */
export function showTrouble(heading: string, words: string, ...ways: Way[]): void {
  const focused = document.activeElement as HTMLElement | null;
  part("trouble-heading").textContent = heading;
  part("trouble-words").textContent = words;
  part("trouble-ways").textContent = "";
  const links = ways.map(({ label, address }) => {
    const link = Object.assign(document.createElement("a"), { textContent: label, href: address ?? "" });
    if (address === undefined) {
      link.onclick = (event) => {
        event.preventDefault();
        hideTrouble();
        focused?.focus();
      };
    }
    return part("trouble-ways").appendChild(link);
  });
  cover(true);
  if (links.length === 0) return;
  links[0].focus();
  awaitGamepad(links[0]);
}

function awaitGamepad(link: HTMLElement): void {
  const pads = navigator.getGamepads?.() ?? [];
  if (pads.some(Boolean) && link.childNodes.length === 1) link.append(" (Start)");
  if (pads.some((pad) => pad?.buttons[START_BUTTON]?.pressed)) link.click();
  else if (isInTrouble()) requestAnimationFrame(() => awaitGamepad(link));
}
